package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import dev.ponder.internal.numbers.Numbers;
import java.math.BigDecimal;

/**
 * Drools translates the mvel dialect to Java and drops the brackets, so {@code (a + b) * c} becomes {@code a + b * c}. Its tree
 * still has the right shape, and this puts them back. It also makes 1.1 beside a {@code BigDecimal} into one of 52 digits.
 */
final class MvelConsequences {
    private MvelConsequences() {}

    static void restoreBrackets(Node code) {
        for (BinaryExpr operation : code.findAll(BinaryExpr.class)) {
            // One that leans to the left needs none, and a long text would nest them too deeply.
            boolean chain =
                    operation.getLeft() instanceof BinaryExpr left && left.getOperator() == operation.getOperator();
            operation.setLeft(chain ? operation.getLeft() : bracketed(operation.getLeft()));
            operation.setRight(bracketed(operation.getRight()));
        }
        code.findAll(CastExpr.class).forEach(cast -> cast.setExpression(bracketed(cast.getExpression())));
        code.findAll(MethodCallExpr.class)
                .forEach(call -> call.getScope()
                        .ifPresent(scope ->
                                call.setScope(scope.isCastExpr() ? new EnclosedExpr(scope) : bracketed(scope))));
    }

    private static Expression bracketed(Expression operand) {
        return operand.isBinaryExpr() || operand.isConditionalExpr() || operand.isAssignExpr()
                ? new EnclosedExpr(operand)
                : operand;
    }

    static void keepDecimals(Node code, JavaTypes types) {
        for (ObjectCreationExpr made : code.findAll(ObjectCreationExpr.class, Node.TreeTraversal.POSTORDER)) {
            boolean operand = made.getParentNode().orElseThrow() instanceof MethodCallExpr call
                    && (call.getNameAsString().equals("compareTo")
                            || call.getArguments().toString().endsWith("java.math.MathContext.DECIMAL128]"));
            if (operand
                    && made.getType().asString().equals(BigDecimal.class.getName())
                    && made.getArguments().size() == 1
                    && JavaTypes.isFraction(types.of(made.getArgument(0)))) {
                made.replace(GeneratedRule.call(Numbers.class.getName(), "shortest", made.getArgument(0)));
            }
        }
    }
}
