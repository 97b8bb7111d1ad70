package dev.ponder.app.audit;

import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.RecordHeader;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * One of two decisions that are compared.
 *
 * @param id its record's, if it is in the log
 * @param title says in a line which it is
 * @param files the text of its rules
 * @param fired the names of the rules that fired
 */
public record Compared(@Nullable String id, String title, Decision decision, List<RuleFile> files, List<String> fired) {
    /** The record is an intact decision. */
    public static Compared logged(LogReader log, LogReader.Loaded loaded) {
        RecordHeader record = loaded.header();
        Decision decision = Decision.fromJson(loaded.decision());
        return new Compared(
                record.id(),
                "record " + record.number() + "  " + record.time() + "  "
                        + record.labels().headline(),
                decision,
                log.rules(decision.rules().hash())
                        .orElseThrow(() ->
                                new BadInputException("the text of a rule set is missing; ponder log verify says more"))
                        .files(),
                log.tagsOf(record).allFiredIn(record.labels()));
    }

    /** Puts a decision's problem to other rules. */
    public static Compared decidedAgain(Decision earlier, Reasoner today) {
        Set<String> fired = ConcurrentHashMap.newKeySet();
        Decision decision = today.withObserver(today.options().observer().alsoNoting(fired::add))
                .decide(earlier.pack(), earlier.problem());
        return new Compared(
                null,
                "today",
                decision,
                today.catalog().pack(earlier.pack()).source().files(),
                List.copyOf(fired));
    }
}
