package dev.ponder.internal.numbers;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic for where the result must have Java's type, as in a consequence. It gives what {@link Arithmetic} does, or throws
 * if that does not fit. Java's own choice among the overloads gives each result its type.
 */
public final class Checked {
    private Checked() {}

    public static int plus(int one, int other) {
        return toInt((long) one + other);
    }

    public static long plus(long one, long other) {
        return toLong(Arithmetic.PLUS.of(one, other));
    }

    public static float plus(float one, float other) {
        return (float) Arithmetic.PLUS.rounded(one, other);
    }

    public static double plus(double one, double other) {
        return Arithmetic.PLUS.rounded(one, other);
    }

    public static int minus(int one, int other) {
        return toInt((long) one - other);
    }

    public static long minus(long one, long other) {
        return toLong(Arithmetic.MINUS.of(one, other));
    }

    public static float minus(float one, float other) {
        return (float) Arithmetic.MINUS.rounded(one, other);
    }

    public static double minus(double one, double other) {
        return Arithmetic.MINUS.rounded(one, other);
    }

    public static int times(int one, int other) {
        return toInt((long) one * other);
    }

    public static long times(long one, long other) {
        return toLong(Arithmetic.TIMES.of(one, other));
    }

    public static float times(float one, float other) {
        return (float) Arithmetic.TIMES.rounded(one, other);
    }

    public static double times(double one, double other) {
        return Arithmetic.TIMES.rounded(one, other);
    }

    public static int over(int one, int other) {
        return toInt((long) one / other);
    }

    public static long over(long one, long other) {
        return toLong(Arithmetic.OVER.of(one, other));
    }

    public static float over(float one, float other) {
        return (float) Arithmetic.OVER.rounded(one, other);
    }

    public static double over(double one, double other) {
        return Arithmetic.OVER.rounded(one, other);
    }

    public static String plus(@Nullable String one, @Nullable String other) {
        return one + other;
    }

    public static String plus(@Nullable String one, @Nullable Object other) {
        return one + other;
    }

    public static String plus(@Nullable Object one, @Nullable String other) {
        return one + other;
    }

    public static int toInt(long value) {
        if ((int) value != value) {
            throw new ArithmeticException(value + " does not fit an int; expected numbers of the type long");
        }
        return (int) value;
    }

    private static long toLong(Object whole) {
        if (whole instanceof BigInteger) {
            throw new ArithmeticException(whole + " does not fit a long; expected numbers of the type BigDecimal");
        }
        return (Long) whole;
    }

    /** Java's own widening makes 0.10000000149011612 of 0.1. */
    public static double widen(float value) {
        return Float.isFinite(value) ? Numbers.decimal(value).doubleValue() : value;
    }
}
