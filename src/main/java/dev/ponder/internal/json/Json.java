package dev.ponder.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The project's Jackson settings, and shorthands for building trees. */
public final class Json {
    /** How deeply a problem may nest. */
    public static final int MAX_DEPTH = 32;

    /** How long a number in a problem may be. */
    public static final int MAX_DIGITS = 1000;

    private Json() {}

    /** Held apart so that work which only builds trees does not pay for starting Jackson's mapper. */
    private static final class Mapper {
        /** What Ponder wrote it must read back, and a rule may conclude a text or a number of any length. */
        static final ObjectMapper INSTANCE = JsonMapper.builder(factory(Integer.MAX_VALUE))
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
                .build();

        static final JsonFactory PROBLEMS = factory(MAX_DIGITS);

        private static JsonFactory factory(int digits) {
            return JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    // The JDK's own parser takes quadratic time.
                    .enable(StreamReadFeature.USE_FAST_BIG_NUMBER_PARSER)
                    .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                    // Users' names are keys in some answers.
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .maxNameLength(Integer.MAX_VALUE)
                            .maxNumberLength(digits)
                            .build())
                    .build();
        }
    }

    public static JsonParser problemParser(String text) throws IOException {
        return Mapper.PROBLEMS.createParser(text);
    }

    /** Reads a parser's next value, or returns null if it has none. */
    public static @Nullable JsonNode readValue(JsonParser parser) throws IOException {
        try {
            return mapper().readTree(parser);
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    "the number " + Words.shorten(parser.getText()) + " is out of range; expected a smaller exponent",
                    parser.getParsingContext().pathAsPointer().toString());
        }
    }

    public static ObjectMapper mapper() {
        return Mapper.INSTANCE;
    }

    public static ObjectNode object() {
        return JsonNodeFactory.instance.objectNode();
    }

    public static ArrayNode array() {
        return JsonNodeFactory.instance.arrayNode();
    }

    public static ArrayNode texts(Collection<String> texts) {
        ArrayNode array = array();
        texts.forEach(array::add);
        return array;
    }

    public static ArrayNode integers(Collection<Integer> integers) {
        ArrayNode array = array();
        integers.forEach(array::add);
        return array;
    }

    /** Returns a fact as a problem's {@code facts} has it. */
    public static ObjectNode fact(String type, Map<String, ?> fields) {
        ObjectNode given = mapper().valueToTree(fields);
        return given.put("type", type);
    }

    /** Returns an error as it stands in the place of a result. */
    public static ObjectNode error(PonderException e) {
        return object().set("error", object().put("code", e.code()).put("message", e.getMessage()));
    }

    /** Returns a number as the kind of node that reading it back gives, so that the two trees are equal. */
    public static JsonNode number(long value) {
        return value == (int) value
                ? JsonNodeFactory.instance.numberNode((int) value)
                : JsonNodeFactory.instance.numberNode(value);
    }

    /** Returns what is wrong with some JSON, without Jackson's advice to programmers. */
    public static String syntaxError(JsonProcessingException e) {
        if (e instanceof JsonEOFException) {
            return "the JSON ends too soon; expected the rest of it, up to its closing brace";
        }
        String cause = e.getOriginalMessage()
                .replaceAll("(?s) \\((for|start marker) .*|[:;]? *\\(?(enable|not recognized as one since) .*", "");
        return "this is not valid JSON: " + Words.shorten(cause, 200);
    }
}
