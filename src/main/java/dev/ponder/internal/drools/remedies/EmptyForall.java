package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.expr.MethodCallExpr;

/**
 * Drools gives {@code forall( $h : Hatch() Hatch( this == $h, shut ) )} a shortcut that is false when there is no hatch, though
 * every other {@code forall} over nothing is true. It goes by a mark on the join's index, which this takes off.
 */
final class EmptyForall {
    private EmptyForall() {}

    static void mend(GeneratedRule rule) {
        for (MethodCallExpr index : rule.calls("betaIndexedBy")) {
            String kind = index.getArgument(1).toString();
            if (rule.closesTraps()) {
                index.setArgument(1, GeneratedRule.parse(kind.replace("FORALL_SELF_JOIN", "EQUAL")));
            } else if (kind.endsWith("FORALL_SELF_JOIN")) {
                rule.leave(
                        "has a forall that is false when its first pattern matches nothing; expected not, round a pattern for the exceptions",
                        null,
                        null);
            }
        }
    }
}
