package dev.ponder.internal.numbers;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;

/**
 * Arithmetic for where the result may be of any type, as in a comparison. Whole numbers never overflow. The others are worked
 * out as the decimals that they print as, and rounded to a {@code double} unless one is a {@code BigDecimal}.
 */
public enum Arithmetic {
    PLUS(Math::addExact, BigDecimal::add, Double::sum),
    MINUS(Math::subtractExact, BigDecimal::subtract, (one, other) -> one - other),
    TIMES(Math::multiplyExact, BigDecimal::multiply, (one, other) -> one * other),
    /** Of two whole numbers it drops the remainder, as Java does. */
    OVER(
            (one, other) -> other == -1 ? Math.negateExact(one) : one / other,
            Arithmetic::quotient,
            (one, other) -> one / other),
    REMAINDER((one, other) -> one % other, BigDecimal::remainder, (one, other) -> one % other);

    @SuppressWarnings("ImmutableEnumChecker")
    private final LongBinaryOperator onLongs;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BinaryOperator<BigDecimal> onDecimals;

    @SuppressWarnings("ImmutableEnumChecker")
    private final DoubleBinaryOperator onDoubles;

    Arithmetic(LongBinaryOperator onLongs, BinaryOperator<BigDecimal> onDecimals, DoubleBinaryOperator onDoubles) {
        this.onLongs = onLongs;
        this.onDecimals = onDecimals;
        this.onDoubles = onDoubles;
    }

    public Object of(Object one, Object other) {
        if (this == PLUS && (one instanceof String || other instanceof String)) {
            return String.valueOf(one) + other;
        }
        if (Numbers.isWhole(one) && Numbers.isWhole(other)) {
            return ofWhole(one, other);
        }
        if (one instanceof BigDecimal || other instanceof BigDecimal) {
            return onDecimals.apply(Numbers.decimal(one), Numbers.decimal(other));
        }
        return rounded(one, other);
    }

    private Number ofWhole(Object one, Object other) {
        if (Numbers.isLong(one) && Numbers.isLong(other)) {
            try {
                return onLongs.applyAsLong(Numbers.longOf(one), Numbers.longOf(other));
            } catch (ArithmeticException tooLarge) {
                return ofLarge(one, other);
            }
        }
        return ofLarge(one, other);
    }

    private BigInteger ofLarge(Object one, Object other) {
        BigDecimal left = Numbers.decimal(one);
        BigDecimal right = Numbers.decimal(other);
        return (this == OVER ? left.divideToIntegralValue(right) : onDecimals.apply(left, right)).toBigInteger();
    }

    double rounded(Object one, Object other) {
        boolean byZero = (this == OVER || this == REMAINDER) && doubleOf(other) == 0;
        boolean exact = Numbers.isFinite(one) && Numbers.isFinite(other) && !byZero;
        return exact
                ? onDecimals.apply(Numbers.decimal(one), Numbers.decimal(other)).doubleValue()
                : onDoubles.applyAsDouble(doubleOf(one), doubleOf(other));
    }

    private static double doubleOf(Object value) {
        return value instanceof Character letter ? letter : ((Number) value).doubleValue();
    }

    /** A quotient that never ends has 34 digits, or more if the dividend is long. */
    public static BigDecimal quotient(BigDecimal one, BigDecimal other) {
        int digits = MathContext.DECIMAL128.getPrecision();
        return one.divide(
                other,
                new MathContext(
                        one.precision() > digits / 2 ? one.precision() + digits : digits, RoundingMode.HALF_EVEN));
    }

    /** Divides, and keeps the fraction even of two whole numbers. */
    public static Object ratio(Object one, Object other) {
        return Numbers.isWhole(one) && Numbers.isWhole(other) ? OVER.rounded(one, other) : OVER.of(one, other);
    }
}
