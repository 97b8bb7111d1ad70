package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.ponder.internal.numbers.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A comparison in a generated condition, in whichever form Drools wrote it.
 *
 * @param method the method of {@link Numbers} that does the same
 * @param negated whether it is the opposite of that
 * @param operands without the conversions that Drools put round them
 */
record Comparison(Expression whole, String method, boolean negated, List<Expression> operands) {
    private static final String HELPERS = "org.drools.modelcompiler.util.EvaluationUtil";

    private static final Map<String, String> METHODS = Map.ofEntries(
            Map.entry("==", "equal"),
            Map.entry("!=", "!equal"),
            Map.entry("<", "less"),
            Map.entry("<=", "atMost"),
            Map.entry(">", "greater"),
            Map.entry(">=", "atLeast"),
            Map.entry("areNullSafeEquals", "equal"),
            Map.entry("equals", "equal"),
            Map.entry("notEquals", "!equal"),
            Map.entry("lessThan", "less"),
            Map.entry("lessOrEqual", "atMost"),
            Map.entry("greaterThan", "greater"),
            Map.entry("greaterOrEqual", "atLeast"),
            Map.entry("In", "isIn"),
            Map.entry("Contains", "contains"),
            Map.entry("MemberOf", "contains"),
            Map.entry("Excludes", "!contains"));

    /** Returns those in some code, the innermost first. Each is read only when its turn comes. */
    static Stream<Comparison> allIn(LambdaExpr code) {
        return code.findAll(Expression.class, Node.TreeTraversal.POSTORDER).stream()
                .flatMap(each -> of(each).stream());
    }

    private static Optional<Comparison> of(Expression value) {
        if (value instanceof BinaryExpr test) {
            return of(value, test.getOperator().asString(), List.of(test.getLeft(), test.getRight()));
        }
        if (!(value instanceof MethodCallExpr call) || call.getArguments().size() < 2) {
            return Optional.empty();
        }
        List<Expression> arguments = call.getArguments();
        if (isHelper(call)) {
            return of(value, call.getNameAsString().replace("Numbers", ""), arguments);
        }
        if (!call.getNameAsString().equals("eval")) {
            return Optional.empty();
        }
        String operator =
                arguments.get(0).toString().replaceFirst("^org\\.drools\\..*\\.(\\w+)Operator\\.INSTANCE$", "$1");
        return of(
                value,
                operator,
                operator.equals("MemberOf")
                        ? List.of(arguments.get(2), arguments.get(1))
                        : arguments.subList(1, arguments.size()));
    }

    private static Optional<Comparison> of(Expression whole, String name, List<Expression> operands) {
        return Optional.ofNullable(METHODS.get(name))
                .map(method -> new Comparison(
                        whole,
                        method.replace("!", ""),
                        method.startsWith("!"),
                        operands.stream().map(Comparison::unconverted).toList()));
    }

    private static boolean isHelper(MethodCallExpr call) {
        return call.getScope()
                .filter(scope -> scope.isFieldAccessExpr() && scope.toString().equals(HELPERS))
                .isPresent();
    }

    static Expression unconverted(Expression operand) {
        return operand instanceof MethodCallExpr call && call.getNameAsString().equals("toBigDecimal") && isHelper(call)
                ? call.getArgument(0)
                : operand;
    }
}
