package dev.ponder.json;

import com.fasterxml.jackson.core.JsonFactory;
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
import dev.ponder.error.PonderException;
import dev.ponder.text.Words;
import java.util.Collection;
import java.util.Map;

/** The project's Jackson settings, and shorthands for building trees. */
public final class Json {
    /** How deeply a problem may nest. */
    static final int MAX_DEPTH = 32;

    private Json() {}

    /** Held apart so that work which only builds trees does not pay for starting Jackson's mapper. */
    private static final class Mapper {
        static final ObjectMapper INSTANCE = JsonMapper.builder(JsonFactory.builder()
                        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                        .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                        .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                        .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                        // Coins' names are keys in an answer, and a decision has no limit on its size.
                        .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxStringLength(Integer.MAX_VALUE)
                                .maxNameLength(Integer.MAX_VALUE)
                                .build())
                        .build())
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
                .build();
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
        return "this is not valid JSON: " + Words.printable(cause);
    }
}
