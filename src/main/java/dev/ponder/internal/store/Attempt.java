package dev.ponder.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.run.LoadedRules;
import dev.ponder.log.Origin;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One problem put to the rules for the log: its decision, or else the limit or the rule failure that it met. Bad input is no attempt. */
public record Attempt(
        Submission submission,
        @Nullable Decision decision,
        @Nullable PonderException failure) {
    public static Attempt make(
            Reasoner reasoner, String pack, ProblemText problem, Origin origin, Submission.@Nullable Retry retry) {
        LoadedRules rules = reasoner.catalog().pack(pack).rules();
        Set<String> fired = ConcurrentHashMap.newKeySet();
        try {
            Decision decision = reasoner.withObserver(
                            reasoner.options().observer().alsoNoting(fired::add))
                    .decide(pack, problem);
            return new Attempt(Submission.of(decision, rules, fired, origin, retry), decision, null);
        } catch (LimitException | RuleFailureException e) {
            return new Attempt(Submission.ofFailure(asGiven(problem), e, rules, fired, origin), null, e);
        }
    }

    private static JsonNode asGiven(ProblemText problem) {
        try {
            return problem.read(Field::node);
        } catch (LimitException tooLarge) {
            return MissingNode.getInstance();
        }
    }

    /** Returns once it is durable, and then throws if it failed. */
    public LogWriter.Appended log(LogWriter writer) {
        LogWriter.Appended appended = writer.append(submission);
        if (failure != null) {
            throw failure;
        }
        return appended;
    }
}
