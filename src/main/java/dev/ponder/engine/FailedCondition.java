package dev.ponder.engine;

import dev.ponder.rules.RuleDefinition;
import dev.ponder.text.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.phreak.RuleExecutor;

/** Finds the rules to blame for a condition that threw. It is tested outside any firing, for all that share it. */
final class FailedCondition {
    private FailedCondition() {}

    /** Returns the rules as alternatives, each with its place. */
    static String suspects(Throwable thrown, Rulebook rulebook, ReteEvaluator session) {
        String message = String.valueOf(thrown.getMessage());
        List<String> named = rulebook.rules().stream()
                .filter(rule -> message.contains('"' + rule.compiledName() + '"'))
                .map(rule -> rule.ref().describe())
                .toList();
        if (!named.isEmpty()) {
            return Words.or(named);
        }
        return beingMatched(thrown, rulebook, session)
                .filter(rule -> !rulebook.compiled().source().isAsShipped(rule))
                .map(rule -> rule.ref().describe())
                .orElseGet(rulebook::describeCustomRules);
    }

    /**
     * Drools names no rule for an {@code eval}, a {@code from}, an {@code accumulate} or a binding. But it matches a rule
     * when that comes to the head of the agenda, unless the rule is one that it matches eagerly.
     */
    private static Optional<RuleDefinition> beingMatched(Throwable thrown, Rulebook rulebook, ReteEvaluator session) {
        boolean atItsTurn = Arrays.stream(thrown.getStackTrace())
                .anyMatch(frame -> frame.getClassName().equals(RuleExecutor.class.getName())
                        && frame.getMethodName().equals("evaluateNetworkIfDirty"));
        return Optional.ofNullable(atItsTurn ? session.getActivationsManager().peekNextRule() : null)
                .map(head -> rulebook.branchOf(head.getTerminalNode()).rule());
    }
}
