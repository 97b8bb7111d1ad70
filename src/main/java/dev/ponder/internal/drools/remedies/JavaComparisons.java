package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.ponder.internal.numbers.Numbers;
import java.util.Collection;

/**
 * In plain Java, {@code ==} on two totals asks whether they are one object, 2.0 never {@code equals} 2, and a list of longs never
 * contains an int.
 */
final class JavaComparisons {
    private JavaComparisons() {}

    static void mend(Node code, JavaTypes types) {
        code.walk(Node.TreeTraversal.POSTORDER, node -> {
            if (node instanceof BinaryExpr test
                    && test.getOperator().asString().matches("[=!]=")
                    && JavaTypes.isNumber(types.of(test.getLeft()))
                    && JavaTypes.isNumber(types.of(test.getRight()))) {
                Expression equal =
                        GeneratedRule.call(Numbers.class.getName(), "equal", test.getLeft(), test.getRight());
                test.replace(
                        test.getOperator() == BinaryExpr.Operator.EQUALS
                                ? equal
                                : new UnaryExpr(equal, UnaryExpr.Operator.LOGICAL_COMPLEMENT));
            } else if (node instanceof MethodCallExpr call
                    && call.getArguments().size() == 1
                    && call.getScope().isPresent()) {
                Expression owner = call.getScope().get();
                Expression value = call.getArgument(0);
                if (call.getNameAsString().equals("equals") && JavaTypes.isNumber(types.of(owner))) {
                    call.replace(GeneratedRule.call(Numbers.class.getName(), "equal", owner, value));
                } else if (call.getNameAsString().equals("contains")
                        && Collection.class.isAssignableFrom(types.of(owner))
                        && JavaTypes.isNumber(types.of(value))) {
                    call.replace(GeneratedRule.call(Numbers.class.getName(), "has", owner, value));
                }
            }
        });
    }
}
