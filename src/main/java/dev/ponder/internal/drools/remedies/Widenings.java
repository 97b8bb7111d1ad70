package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.ConditionalExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.stmt.ReturnStmt;
import dev.ponder.internal.numbers.Checked;
import dev.ponder.internal.numbers.Numbers;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Java makes the {@code float} 1.1 into the {@code double} 1.100000023841858, and either into a {@code BigDecimal} of dozens of digits.
 * This keeps the decimal that it prints as.
 */
final class Widenings {
    private Widenings() {}

    static void mend(Node code, JavaTypes types) {
        code.walk(Node.TreeTraversal.POSTORDER, node -> {
            if (node instanceof ObjectCreationExpr made
                    && made.getArguments().size() == 1
                    && types.of(made) == BigDecimal.class
                    && types.of(made.getArgument(0)) == Double.class) {
                made.replace(GeneratedRule.call(Numbers.class.getName(), "shortest", made.getArgument(0)));
            } else if (node instanceof Expression value
                    && mayBeWidened(value)
                    && types.of(value) == Float.class
                    && becomesDouble(value, types)) {
                value.replace(GeneratedRule.call(Checked.class.getName(), "widen", value.clone()));
            }
        });
    }

    /** To tell a type takes a search of the code, so this first rules out the bulk of a long condition by its shape. */
    private static boolean mayBeWidened(Expression value) {
        Node user = value.getParentNode().orElse(null);
        if (user instanceof MethodCallExpr call) {
            return !GeneratedRule.isCalledOn(call, value)
                    && call.getScope().filter(Widenings::isOurs).isEmpty();
        }
        return user instanceof BinaryExpr operation
                ? !operation.getOperator().asString().matches("&&|\\|\\|")
                : !(user instanceof FieldAccessExpr);
    }

    /** Our own arithmetic takes a float as it is. */
    private static boolean isOurs(Expression owner) {
        return owner.isFieldAccessExpr() && owner.toString().startsWith(Numbers.class.getPackageName());
    }

    private static boolean becomesDouble(Expression value, JavaTypes types) {
        Node user = value.getParentNode().orElse(null);
        if (user instanceof BinaryExpr operation) {
            return isDouble(types, operation.getLeft(), operation.getRight());
        } else if (user instanceof ConditionalExpr choice) {
            return isDouble(types, choice.getThenExpr(), choice.getElseExpr());
        } else if (user instanceof AssignExpr assignment) {
            return isDouble(types, assignment.getTarget());
        } else if (user instanceof CastExpr cast) {
            return types.of(cast.getType()) == Double.class;
        } else if (user instanceof VariableDeclarator variable) {
            return types.of(variable.getType()) == Double.class;
        } else if (user instanceof ReturnStmt) {
            return value.stream(Node.TreeTraversal.PARENTS)
                    .filter(owner -> owner instanceof MethodDeclaration || owner instanceof LambdaExpr)
                    .limit(1)
                    .anyMatch(owner -> owner instanceof MethodDeclaration function
                            && types.of(function.getType()) == Double.class);
        }
        return user instanceof NodeWithArguments<?> call && takesDouble(call, value, types);
    }

    private static boolean isDouble(JavaTypes types, Expression... values) {
        return Stream.of(values).anyMatch(value -> types.of(value) == Double.class);
    }

    private static boolean takesDouble(NodeWithArguments<?> call, Expression value, JavaTypes types) {
        int place = call.getArgumentPosition(value);
        List<Class<?>> given =
                call.getArguments().stream().<Class<?>>map(types::of).toList();
        return types.signaturesOf(call).stream()
                .filter(signature ->
                        IntStream.range(0, given.size()).allMatch(i -> accepts(signature.get(i), given.get(i))))
                .map(signature -> signature.get(place))
                .distinct()
                .toList()
                .equals(List.of(Double.class));
    }

    private static boolean accepts(Class<?> parameter, Class<?> argument) {
        return !JavaTypes.isNumber(argument)
                || parameter.isAssignableFrom(argument)
                || (JavaTypes.width(parameter) > JavaTypes.width(argument)
                        && parameter.getName().startsWith("java.lang."));
    }
}
