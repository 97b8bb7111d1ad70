package dev.ponder.internal.numbers;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares by value. A {@code double} or a {@code float} is the decimal that it prints as, so 1.1 is the same number in every
 * type. What is no number compares as Java has it.
 */
public final class Numbers {
    /** Past any exponent that a problem may bring. */
    private static final BigDecimal INFINITY = BigDecimal.ONE.scaleByPowerOfTen(Integer.MAX_VALUE - 1);

    private Numbers() {}

    public static boolean equal(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Number && other instanceof Number) {
            return areOrdered(one, other) && compare(one, other) == 0;
        }
        return Objects.equals(one, other);
    }

    public static boolean less(@Nullable Object one, @Nullable Object other) {
        return one != null && other != null && areOrdered(one, other) && compare(one, other) < 0;
    }

    public static boolean atMost(@Nullable Object one, @Nullable Object other) {
        return one != null && other != null && areOrdered(one, other) && compare(one, other) <= 0;
    }

    public static boolean greater(@Nullable Object high, @Nullable Object low) {
        return less(low, high);
    }

    public static boolean atLeast(@Nullable Object high, @Nullable Object low) {
        return atMost(low, high);
    }

    public static boolean isIn(@Nullable Object value, @Nullable Object... choices) {
        for (Object choice : choices) {
            if (equal(value, choice)) {
                return true;
            }
        }
        return false;
    }

    /** Does the work of {@code contains} and {@code memberOf}. */
    public static boolean contains(@Nullable Object whole, @Nullable Object value) {
        requireLikeWithLike(whole instanceof Collection<?> items ? firstOf(items) : whole, value);
        return has(whole, value);
    }

    /** The same, but that text is merely never equal to a number. */
    public static boolean has(@Nullable Object whole, @Nullable Object value) {
        if (whole instanceof String text) {
            return value instanceof String part && text.contains(part);
        }
        if (whole instanceof Collection<?> items) {
            return holds(items, value);
        }
        return whole != null
                && whole.getClass().isArray()
                && IntStream.range(0, Array.getLength(whole)).anyMatch(i -> equal(Array.get(whole, i), value));
    }

    private static @Nullable Object firstOf(Collection<?> items) {
        return items.isEmpty()
                ? null
                : items instanceof List<?> list ? list.get(0) : items.iterator().next();
    }

    private static boolean holds(Collection<?> items, @Nullable Object value) {
        Object first = value instanceof Number ? firstOf(items) : null;
        // Whole numbers of one type are equal when Java says so, and a set finds those without a scan.
        boolean plain = !(value instanceof Number)
                || (items instanceof Set && isWhole(value) && first != null && first.getClass() == value.getClass());
        return plain ? items.contains(value) : items.stream().anyMatch(item -> equal(item, value));
    }

    /** Returns what stands for a value in a join's index: equal numbers have equal keys, in their order. */
    public static @Nullable BigDecimal key(@Nullable Object number) {
        if (number == null || isNaN(number)) {
            return null;
        }
        return isFinite(number)
                ? decimal(number).stripTrailingZeros()
                : ((Number) number).doubleValue() > 0 ? INFINITY : INFINITY.negate();
    }

    public static BigDecimal decimal(Object number) {
        if (number instanceof BigDecimal exact) {
            return exact;
        }
        if (isLong(number)) {
            return BigDecimal.valueOf(longOf(number));
        }
        // Before Java 19, Double.toString does not always give the shortest decimal.
        return new BigDecimal(
                number instanceof Double wide
                        ? NumberOutput.toString(wide, true)
                        : number instanceof Float narrow ? NumberOutput.toString(narrow, true) : number.toString());
    }

    private static boolean areOrdered(Object one, Object other) {
        return !isNaN(one) && !isNaN(other);
    }

    @SuppressWarnings("unchecked") // Two things that have no order throw, and the rule is named.
    private static int compare(Object one, Object other) {
        if (isLong(one) && isLong(other)) {
            return Long.compare(longOf(one), longOf(other));
        }
        if (one instanceof Double left && other instanceof Double right) {
            // Adding zero makes -0.0 into 0.0.
            return Double.compare(left + 0.0, right + 0.0);
        }
        if (one instanceof Number && other instanceof Number) {
            return isFinite(one) && isFinite(other)
                    ? decimal(one).compareTo(decimal(other))
                    : Objects.requireNonNull(key(one)).compareTo(key(other));
        }
        requireLikeWithLike(one, other);
        return ((Comparable<Object>) one).compareTo(other);
    }

    /** For what the rules' types did not show when they loaded. */
    private static void requireLikeWithLike(@Nullable Object one, @Nullable Object other) {
        if (one instanceof String ? other instanceof Number : one instanceof Number && other instanceof String) {
            throw new IllegalArgumentException("text is compared with a number; expected two numbers, or two texts");
        }
    }

    static boolean isLong(Object value) {
        return value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte
                || value instanceof Character;
    }

    static long longOf(Object value) {
        return value instanceof Character letter ? letter : ((Number) value).longValue();
    }

    static boolean isWhole(Object value) {
        return isLong(value) || value instanceof BigInteger;
    }

    public static boolean isFinite(Object value) {
        return !(value instanceof Double || value instanceof Float) || Double.isFinite(((Number) value).doubleValue());
    }

    private static boolean isNaN(Object value) {
        return value instanceof Double wide ? wide.isNaN() : value instanceof Float narrow && narrow.isNaN();
    }

    /** Returns the same decimal with no zeros after its point. */
    public static BigDecimal shortest(Object number) {
        BigDecimal stripped = decimal(number).stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0, RoundingMode.UNNECESSARY) : stripped;
    }

    /** The same for a value that may be missing. */
    public static @Nullable BigDecimal trimmed(@Nullable BigDecimal number) {
        return number == null ? null : shortest(number);
    }
}
