package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.IntegerLiteralExpr;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.SwitchEntry;
import com.github.javaparser.ast.type.Type;
import dev.ponder.internal.numbers.Arithmetic;
import dev.ponder.internal.numbers.Checked;
import dev.ponder.internal.numbers.Numbers;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Java's operators wrap round, and make 0.30000000000000004 of 0.1 + 0.2. Drools adds to that: it narrows a literal to the type
 * of the other operand, and makes 1.1 a {@code BigDecimal} of 52 digits. This has {@link Arithmetic} and {@link Checked} do the work.
 */
final class ExactArithmetic {
    private static final Map<BinaryExpr.Operator, Arithmetic> OPERATORS = Map.of(
            BinaryExpr.Operator.PLUS, Arithmetic.PLUS,
            BinaryExpr.Operator.MINUS, Arithmetic.MINUS,
            BinaryExpr.Operator.MULTIPLY, Arithmetic.TIMES,
            BinaryExpr.Operator.DIVIDE, Arithmetic.OVER,
            BinaryExpr.Operator.REMAINDER, Arithmetic.REMAINDER);

    /** What Drools makes of those beside a {@code BigInteger}, to which it converts the other operand, fraction or not. */
    private static final Map<String, Arithmetic> ON_BIG_INTEGERS = Map.of(
            "add",
            Arithmetic.PLUS,
            "subtract",
            Arithmetic.MINUS,
            "multiply",
            Arithmetic.TIMES,
            "divide",
            Arithmetic.OVER,
            "remainder",
            Arithmetic.REMAINDER);

    private ExactArithmetic() {}

    static boolean isArithmetic(Expression value) {
        return value instanceof BinaryExpr operation && OPERATORS.containsKey(operation.getOperator());
    }

    /** Takes back what Drools did to the numbers in a condition. */
    static void undoCoercions(LambdaExpr code, JavaTypes types) {
        for (CastExpr cast : code.findAll(CastExpr.class)) {
            boolean operand = cast.getParentNode()
                    .filter(parent -> parent instanceof BinaryExpr
                            || (parent instanceof MethodCallExpr call
                                    && call.getNameAsString().equals("eval")))
                    .isPresent();
            boolean literal = cast.getExpression().findAll(NameExpr.class).isEmpty();
            int width = JavaTypes.width(types.of(cast.getType()));
            if (operand && literal && width >= 0 && width < JavaTypes.width(types.of(cast.getExpression()))) {
                cast.replace(cast.getExpression());
            } else if (cast.getType().isPrimitiveType()
                    && width >= 0
                    && cast.getExpression().isNameExpr()
                    && JavaTypes.isNumber(types.of(cast.getExpression()))) {
                // A variable is boxed here, and Java casts a box only to a wider type.
                cast.replace(new MethodCallExpr(cast.getExpression(), cast.getType() + "Value"));
            }
        }
        code.walk(Node.TreeTraversal.POSTORDER, node -> {
            if (node instanceof ObjectCreationExpr made
                    && made.getArguments().size() == 1
                    && types.of(made) == BigDecimal.class
                    && JavaTypes.isNumber(types.of(made.getArgument(0)))) {
                made.replace(GeneratedRule.call(Numbers.class.getName(), "decimal", made.getArgument(0)));
            } else if (node instanceof MethodCallExpr call
                    && call.getNameAsString().matches("add|subtract|multiply|remainder")
                    && call.getArguments().size() == 2
                    && call.getArgument(1).toString().equals("java.math.MathContext.DECIMAL128")) {
                call.getArguments().remove(1);
            }
        });
    }

    /**
     * Returns an expression whose result may be of any type.
     *
     * @param fractions whether it is compared with a fraction, so that 1 / 2 can only be meant as a half
     */
    static Expression untyped(Expression written, boolean fractions, JavaTypes types) {
        Expression value = GeneratedRule.unbracketed(written);
        if (value instanceof ObjectCreationExpr made
                && made.getArguments().size() == 1
                && types.of(made) == BigInteger.class) {
            Expression inner = made.getArgument(0);
            if (JavaTypes.isNumber(types.of(inner))) {
                return untyped(inner, fractions, types);
            }
            if (inner instanceof StringLiteralExpr digits && !digits.getValue().matches("-?\\d+")) {
                return GeneratedRule.call(Numbers.class.getName(), "decimal", digits.clone());
            }
        }
        if (value instanceof MethodCallExpr call
                && call.getArguments().size() == 1
                && ON_BIG_INTEGERS.containsKey(call.getNameAsString())
                && types.of(call) == BigInteger.class
                && call.getScope().isPresent()) {
            return call(
                    Objects.requireNonNull(ON_BIG_INTEGERS.get(call.getNameAsString())),
                    untyped(call.getScope().get(), fractions, types),
                    untyped(call.getArgument(0), fractions, types),
                    fractions);
        }
        if (value instanceof UnaryExpr sign
                && sign.getOperator() == UnaryExpr.Operator.MINUS
                && !sign.getExpression().isLiteralExpr()) {
            return call(
                    Arithmetic.MINUS,
                    new IntegerLiteralExpr("0"),
                    untyped(sign.getExpression(), fractions, types),
                    fractions);
        }
        if (!(value instanceof BinaryExpr operation) || !isArithmetic(operation)) {
            Expression copy = value.clone();
            // What stands beside a BigDecimal has been made one.
            for (MethodCallExpr made : copy.findAll(
                    MethodCallExpr.class,
                    call -> fractions
                            && call.getNameAsString().equals("decimal")
                            && call.getScope()
                                    .map(Expression::toString)
                                    .equals(Optional.of(Numbers.class.getName())))) {
                made.setArgument(0, untyped(made.getArgument(0), true, types));
            }
            return copy;
        }
        Arithmetic operator = Objects.requireNonNull(OPERATORS.get(operation.getOperator()));
        return call(
                operator,
                untyped(operation.getLeft(), fractions, types),
                untyped(operation.getRight(), fractions, types),
                fractions);
    }

    private static Expression call(Arithmetic operator, Expression left, Expression right, boolean fractions) {
        return fractions && operator == Arithmetic.OVER
                ? GeneratedRule.call(Arithmetic.class.getName(), "ratio", left, right)
                : GeneratedRule.call(Arithmetic.class.getName() + "." + operator, "of", left, right);
    }

    /** Rewrites all the operators that are left in some code, and keeps their types. */
    static void check(Node code, JavaTypes types) {
        code.findAll(AssignExpr.class).forEach(ExactArithmetic::spellOut);
        for (BinaryExpr operation : code.findAll(BinaryExpr.class, Node.TreeTraversal.POSTORDER)) {
            Arithmetic operator = OPERATORS.get(operation.getOperator());
            if (operator != null && operator != Arithmetic.REMAINDER && !mustStay(operation)) {
                operation.replace(GeneratedRule.call(
                        Checked.class.getName(),
                        operator.name().toLowerCase(Locale.ROOT),
                        operation.getLeft(),
                        operation.getRight()));
            }
        }
    }

    /** Text needs no check, and Java wants some expressions constant. */
    private static boolean mustStay(BinaryExpr operation) {
        Expression first = operation;
        while (first instanceof BinaryExpr sum && !sum.getRight().isStringLiteralExpr()) {
            first = sum.getLeft();
        }
        return first.isBinaryExpr()
                || first.isStringLiteralExpr()
                || operation
                        .getParentNode()
                        .filter(SwitchEntry.class::isInstance)
                        .isPresent();
    }

    /** Makes {@code total += x} into {@code total = total + x}. */
    private static void spellOut(AssignExpr assignment) {
        String target = assignment.getTarget().toString();
        Optional<BinaryExpr.Operator> operator =
                assignment.getOperator().toBinaryOperator().filter(OPERATORS::containsKey);
        if (operator.isEmpty() || !target.matches("(data\\.)?[\\w$]+")) {
            return;
        }
        String type = JavaTypes.declared(target.replaceFirst("^data\\.", ""), assignment)
                .map(Type::asString)
                .orElse("");
        String sum = target + " " + operator.get().asString() + " (" + assignment.getValue() + ")";
        String value = switch (type.replace("java.lang.", "")) {
            case "int", "Integer" -> Checked.class.getName() + ".toInt((long) (" + sum + "))";
            case "long", "Long" -> "(long) (" + sum + ")";
            case "double", "Double" -> sum;
            default -> "";
        };
        if (!value.isEmpty()) {
            assignment.setOperator(AssignExpr.Operator.ASSIGN).setValue(GeneratedRule.parse(value));
        }
    }

    /** What goes into a sum may be of any type: only the total has to fit. */
    static void widenAddends(GeneratedRule rule) {
        for (MethodCallExpr function : rule.calls("accFunction")) {
            String total = function.getArgument(0).toString();
            String addend = function.getArguments().getLast().orElseThrow().toString();
            if (!total.matches("org\\.drools\\..*(Sum|Average)AccumulateFunction::new")
                    || !addend.startsWith("var_GENERATED_")) {
                continue;
            }
            rule.bindingOf(addend)
                    .flatMap(part -> part.code().getExpressionBody())
                    .filter(value -> isArithmetic(GeneratedRule.unbracketed(value)))
                    .filter(value -> JavaTypes.isWhole(rule.types.of(value)) || !total.matches(".*(Integer|Long)Sum.*"))
                    .ifPresent(value -> {
                        value.replace(untyped(value, false, rule.types));
                        VariableDeclarator variable = rule.declarationOf(addend).orElseThrow();
                        variable.setType("org.drools.model.Variable<java.lang.Object>");
                        GeneratedRule.assignmentOf(variable)
                                .orElseThrow()
                                .setValue(GeneratedRule.parse("D.declarationOf(java.lang.Object.class, \""
                                        + addend.substring("var_".length()) + "\")"));
                    });
        }
    }
}
