package dev.ponder.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.json.Field;
import dev.ponder.rules.CompiledRules.Sameness;
import dev.ponder.rules.RuleSet;
import java.util.List;
import java.util.Optional;

/**
 * Internal. The Java side of a pack: it turns a problem into givens, and a verdict into an answer.
 *
 * @param <P> its problem
 * @param <A> its answer
 */
public interface Pack<P, A> {
    /** Returns the pack's name, which is also its rules' folder. */
    String name();

    /** Returns the subfolders of a rules folder that it takes rules from: its own, and then any that it shares. */
    List<String> folders();

    Sameness sameness();

    /** Returns the shipped fact types that its rules may use. */
    List<Class<?>> vocabulary();

    /** Says what its rules lack as a whole, if that shows without running them. */
    default Optional<String> lackIn(RuleSet rules) {
        return Optional.empty();
    }

    P readProblem(Field json);

    /** Returns the problem's facts of types that rules declare. */
    List<JsonNode> factsOf(P problem);

    /** Runs the rules, and returns the verdict that they reach. */
    Derivation reason(P problem, Inquiry inquiry);

    /** Reads the answer off a verdict and its premises. */
    A answer(P problem, Derivation verdict);

    /** Returns the problem with its defaults filled in, but without its {@linkplain #factsOf facts}. */
    ObjectNode writeProblem(P problem);

    ObjectNode writeAnswer(P problem, A answer);
}
