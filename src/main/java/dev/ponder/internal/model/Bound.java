package dev.ponder.internal.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A {@code @min}, {@code @max} or {@code @oneOf} on a declared field: what a problem may bring in it.
 *
 * @param values as they are written, a text with its quotes
 */
public record Bound(String name, List<String> values) {
    public static final String MIN = "min";
    public static final String MAX = "max";
    public static final String ONE_OF = "oneOf";
    public static final List<String> NAMES = List.of(MIN, MAX, ONE_OF);

    /** Returns a value as a problem would have it: a number, a text or an enum's constant. It is missing if it is none of these. */
    public static JsonNode valueOf(String written) {
        if (written.matches("[-+]?\\d[\\d_]*(\\.[\\d_]+)?([eE][-+]?\\d{1,4})?[lLfFdDIB]?")) {
            return DecimalNode.valueOf(new BigDecimal(written.replaceAll("_|[lLfFdDIB]$", "")));
        }
        if (written.matches("(?s)\".*\"|'.*'")) {
            return TextNode.valueOf(StringEscapeUtils.unescapeJava(written.substring(1, written.length() - 1)));
        }
        return written.matches("(?U)([\\w&&\\D]\\w*\\.)*[\\w&&\\D]\\w*")
                ? TextNode.valueOf(written.substring(written.lastIndexOf('.') + 1))
                : MissingNode.getInstance();
    }

    public boolean allows(JsonNode brought) {
        return values.stream().map(Bound::valueOf).anyMatch(value -> {
            // A BigDecimal may come as text.
            JsonNode given = value.isNumber() && brought.isTextual() ? valueOf(brought.asText()) : brought;
            if (!value.isNumber() || !given.isNumber()) {
                return value.equals(given);
            }
            int side = given.decimalValue().compareTo(value.decimalValue());
            return side == 0 || name.equals(side > 0 ? MIN : MAX);
        });
    }

    /** Completes the word "expected". */
    public String expectation() {
        return (name.equals(MIN) ? "at least " : name.equals(MAX) ? "at most " : "") + Words.or(values);
    }
}
