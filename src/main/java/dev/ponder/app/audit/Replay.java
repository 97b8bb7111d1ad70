package dev.ponder.app.audit;

import dev.ponder.app.authoring.ChangeSummary;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.RecordHeader;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Decides logged problems again under today's rules, and compares the answers with the logged ones. */
public final class Replay {
    private final LogReader log;
    private final Reasoner today;
    private final Map<String, ChangeSummary> byPack = new TreeMap<>();

    public Replay(LogReader log, Reasoner today) {
        this.log = log;
        this.today = today;
    }

    /**
     * Returns the change in a record's answer, if there is one.
     *
     * @throws PonderException if the record is damaged, or a limit stops its problem
     */
    public Optional<Report> compare(RecordHeader record) {
        LogReader.Loaded loaded = log.load(record);
        String json = loaded.decision();
        try {
            if (!loaded.intact()) {
                throw new BadInputException("it " + RecordHeader.DAMAGED);
            }
            if (!loaded.header().isDecision()) {
                return Optional.empty();
            }
            Decision logged = Decision.fromJson(json);
            return byPack.computeIfAbsent(logged.pack(), pack -> new ChangeSummary(today, pack))
                    .since(record.place(), logged, this::rulesOf);
        } catch (PonderException e) {
            throw e.at(record.place());
        }
    }

    private List<RuleFile> rulesOf(String hash) {
        return log.rules(hash)
                .orElseThrow(
                        () -> new BadInputException("the text of its rule set is missing; ponder log verify says more"))
                .files();
    }

    /** Returns the sums so far, one for each pack. */
    public Collection<ChangeSummary> totals() {
        return byPack.values();
    }
}
