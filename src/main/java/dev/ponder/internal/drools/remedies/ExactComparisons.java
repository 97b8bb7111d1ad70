package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.UnaryExpr;
import dev.ponder.internal.numbers.Numbers;
import java.util.List;

/**
 * Drools compares numbers as doubles, so large longs come out equal. It makes a double into a {@code BigDecimal} bit for bit, so
 * 1.10 is not 1.10, and asks a list whether it has a 3 of the very same type. This has {@link Numbers} compare.
 */
final class ExactComparisons {
    private ExactComparisons() {}

    static void mend(GeneratedRule rule, GeneratedRule.Part part) {
        Comparison.allIn(part.code()).forEach(test -> {
            List<Class<?>> types =
                    test.operands().stream().<Class<?>>map(rule.types::of).toList();
            if (!(rule.closesTraps()
                    ? mayBeOfNumbers(test, types)
                    : test.method().equals("contains") || types.stream().allMatch(JavaTypes::isNumber))) {
                return;
            }
            boolean fractions = types.stream().anyMatch(JavaTypes::isFraction);
            if (fractions && rule.closesTraps()) {
                test.operands().forEach(operand -> refuseWholeQuotient(rule, operand));
            }
            boolean numbers = types.stream().anyMatch(JavaTypes::isNumber)
                    && !test.method().equals("contains");
            Expression[] operands = test.operands().stream()
                    .map(operand -> numbers && operand.isStringLiteralExpr()
                            ? GeneratedRule.call(Numbers.class.getName(), "decimal", operand.clone())
                            : rule.closesTraps()
                                    ? ExactArithmetic.untyped(operand, fractions, rule.types)
                                    : operand.clone())
                    .toArray(Expression[]::new);
            if (NumberIndexes.isIndexedBy(part, test)) {
                NumberIndexes.mend(rule, part, test, types, operands);
            }
            Expression exact = GeneratedRule.call(
                    Numbers.class.getName(),
                    test.method().equals("contains") && !rule.closesTraps() ? "has" : test.method(),
                    operands);
            test.whole().replace(test.negated() ? new UnaryExpr(exact, UnaryExpr.Operator.LOGICAL_COMPLEMENT) : exact);
        });
    }

    private static boolean mayBeOfNumbers(Comparison test, List<Class<?>> types) {
        if (test.operands().stream().anyMatch(Expression::isNullLiteralExpr)
                && test.operands().size() == 2) {
            return false;
        }
        if (test.method().equals("contains")) {
            return true;
        }
        // Where Drools has left Java's own == on two objects, it is not for us to say that equals was meant.
        return types.stream().anyMatch(JavaTypes::isNumber)
                || (!test.whole().isBinaryExpr()
                        && types.stream().allMatch(type -> type.isAssignableFrom(Integer.class)));
    }

    /** A variable has one type, so it cannot keep its fraction here and be a whole number elsewhere. */
    private static void refuseWholeQuotient(GeneratedRule rule, Expression operand) {
        boolean quotient = operand.isNameExpr()
                && JavaTypes.isWhole(rule.types.of(operand))
                && rule.bindingOf("var_" + operand)
                        .flatMap(binding -> binding.code().getExpressionBody())
                        .map(GeneratedRule::unbracketed)
                        .filter(value -> value instanceof BinaryExpr operation
                                && operation.getOperator() == BinaryExpr.Operator.DIVIDE)
                        .isPresent();
        if (quotient) {
            throw new Refusal("compares " + operand
                    + " with a fraction, but binds it to a quotient of whole numbers, which drops the remainder; expected a fraction in it, as in "
                    + operand + " : 1.0 * a / b");
        }
    }
}
