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
            index.setArgument(
                    1, GeneratedRule.parse(index.getArgument(1).toString().replace("FORALL_SELF_JOIN", "EQUAL")));
        }
    }
}
