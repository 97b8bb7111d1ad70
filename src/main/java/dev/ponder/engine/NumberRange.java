package dev.ponder.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The numbers that a field of some Java type holds truly, where binding alone would take others too. */
record NumberRange(String words, Predicate<JsonNode> test) {
    /** Adding 1 to a number with a larger exponent would take a rule more digits than there is memory for. */
    private static final int LARGEST_EXPONENT = 10_000;

    private static final NumberRange DECIMAL = new NumberRange(
            "a number with an exponent from -10,000 to 10,000",
            node -> !node.isBigDecimal()
                    || Math.abs((long) node.decimalValue().precision()
                                    - node.decimalValue().scale()
                                    - 1)
                            <= LARGEST_EXPONENT);

    private static final Map<Class<?>, NumberRange> BY_TYPE = Map.of(
            Byte.class,
            new NumberRange(
                    "a whole number from -128 to 127",
                    node -> node.isNumber() && node.intValue() == (byte) node.intValue()),
            Float.class,
            floating("float", JsonNode::floatValue),
            Double.class,
            floating("double", JsonNode::doubleValue),
            BigDecimal.class,
            DECIMAL,
            Number.class,
            DECIMAL,
            Object.class,
            DECIMAL);

    static Optional<NumberRange> of(Class<?> type) {
        return Optional.ofNullable(BY_TYPE.get(type.isPrimitive() ? ClassUtil.wrapperType(type) : type));
    }

    private static NumberRange floating(String type, ToDoubleFunction<JsonNode> value) {
        return new NumberRange("a number that is neither too large nor too small for a " + type, node -> {
            double held = value.applyAsDouble(node);
            return node.isNumber()
                    && Double.isFinite(held)
                    && (held != 0 || node.decimalValue().signum() == 0);
        });
    }

    boolean holds(JsonNode value) {
        return test.test(value);
    }
}
