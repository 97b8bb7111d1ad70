package dev.ponder.internal.codec;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The numbers that a field of some Java type holds truly, where binding alone would take others too. */
record NumberRange(String words, Predicate<JsonNode> test) {
    /** Adding 1 to a number with a larger exponent would take a rule more digits than there is memory for. */
    private static final int LARGEST_EXPONENT = 10_000;

    private static final NumberRange BYTE = new NumberRange(
            "a whole number from -128 to 127", node -> node.isNumber() && node.intValue() == (byte) node.intValue());

    private static final NumberRange DECIMAL = new NumberRange(
            "a number with an exponent from -10,000 to 10,000",
            node -> !node.isBigDecimal()
                    || Math.abs((long) node.decimalValue().precision()
                                    - node.decimalValue().scale()
                                    - 1)
                            <= LARGEST_EXPONENT);

    static Optional<NumberRange> of(Class<?> type) {
        return Optional.ofNullable(
                switch (type.getName()) {
                    case "byte", "java.lang.Byte" -> BYTE;
                    case "float", "java.lang.Float" -> floating("float", JsonNode::floatValue);
                    case "double", "java.lang.Double" -> floating("double", JsonNode::doubleValue);
                    case "java.math.BigDecimal", "java.lang.Number", "java.lang.Object" -> DECIMAL;
                    default -> null;
                });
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
