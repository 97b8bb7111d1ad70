package dev.ponder.internal.pack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.ProblemRunner;
import java.util.List;
import java.util.Optional;

/**
 * All that a pack provides beside its DRL. It turns a problem into givens and a verdict into an answer, and it checks and
 * tells its decisions.
 *
 * @param <P> its problem
 * @param <A> its answer
 */
public interface Pack<P, A> {
    PackSpec spec();

    P readProblem(Field json);

    /** Returns the problem's facts of types that rules declare. */
    List<JsonNode> factsOf(P problem);

    /** Runs the rules, and returns the verdict that they reach. */
    Derivation reason(P problem, ProblemRunner runner);

    /** Reads the answer off a verdict and its premises. */
    A answer(P problem, Derivation verdict, RuleSet rules);

    /** Puts a proof's steps in a better order for reading, with each still after its premises. */
    default List<Derivation> arrange(List<Derivation> steps) {
        return steps;
    }

    /** Returns the problem with its defaults filled in, but without its {@linkplain #factsOf facts}. */
    ObjectNode writeProblem(P problem);

    /** The proof has been written by now, so its steps have their ids. */
    ObjectNode writeAnswer(P problem, A answer);

    /** Returns each {@code status} that an answer may have. */
    List<String> statuses();

    /** Checks a decision by means that owe nothing to the rules. It throws a {@link Rejection} at the first fault. */
    void check(ProofAudit audit);

    /** Returns what words a decision, answers why and why not, and draws it. */
    Explainer explainer(Decision decision);

    /** Returns what makes up small problems, to try rules on. */
    default Optional<Samples> samples() {
        return Optional.empty();
    }

    /** Tells of a fault in the decision of a sample that the checker must let pass, since it allows for a user's own facts. */
    default Optional<Explanation> faultInSample(Decision decision) {
        return Optional.empty();
    }
}
