package dev.ponder.internal.pack;

import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.inquiry.Inquiry;
import dev.ponder.internal.text.Words;
import java.util.Optional;
import java.util.function.Function;

/**
 * The loaded rules, for a question that takes another run of those that made a decision.
 *
 * @param rules gives those with a decision's hash, if they are at hand
 * @param remedy tells the asker how to load other rules, and goes on with which
 */
public record Rerun(Function<Decision, Optional<Inquiry>> rules, String remedy) {
    public static final String OPTION = "expected --rules with";

    /** Returns nothing for the shipped rules, or if the decision's are not at hand. */
    public Optional<Inquiry> inquiry(Decision decision) {
        return decision.rules().isShipped() ? Optional.empty() : rules.apply(decision);
    }

    public Inquiry require(Decision decision) {
        return rules.apply(decision)
                .orElseThrow(
                        () -> new BadInputException("this question takes a run of the rules that made the decision ("
                                + Words.printable(decision.rules().hash()) + "), and the loaded ones differ; " + remedy
                                + wanted(decision.rules())));
    }

    /** Goes on from a remedy with which rules are needed. */
    public static String wanted(RuleSetRef then) {
        return (then.custom().isEmpty()
                        ? " the rules as they were then"
                        : " the folder that has " + Words.and(then.custom()))
                + (then.classes() == null ? "" : ", and their --classes");
    }
}
