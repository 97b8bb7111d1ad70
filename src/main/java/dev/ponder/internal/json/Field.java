package dev.ponder.internal.json;

import static dev.ponder.internal.text.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows where it stands. Asking it for the wrong kind of value is bad input at that place. */
public final class Field {
    private static final BigDecimal LARGEST = BigDecimal.valueOf(Long.MAX_VALUE);

    private final JsonNode node;
    private final @Nullable Field parent;
    private final Object key;

    private Field(JsonNode node, @Nullable Field parent, Object key) {
        this.node = node;
        this.parent = parent;
        this.key = key;
    }

    /** Wraps a whole document, which messages call by the given name. */
    public static Field root(JsonNode node, String name) {
        return new Field(node, null, name);
    }

    public JsonNode node() {
        return node;
    }

    /** A field that is null counts as left out. */
    public boolean isPresent() {
        return !node.isMissingNode() && !node.isNull();
    }

    public Field get(String name) {
        return new Field(object().path(name), this, name);
    }

    /** Returns the value read by the given method, or the default if the field is left out. */
    public <T> T or(T fallback, Function<Field, T> read) {
        return isPresent() ? read.apply(this) : fallback;
    }

    /** Returns an object without its fields that are null. A client with one type for all packs sends the others' so. */
    public Field withoutNulls() {
        ObjectNode given = Json.object();
        object().forEachEntry((name, value) -> {
            if (!value.isNull()) {
                given.set(name, value);
            }
        });
        return new Field(given, parent, key);
    }

    /** Checks that this is an object with no fields but the given ones. */
    public Field only(String... names) {
        return only(List.of(names));
    }

    public Field only(List<String> names) {
        object().fieldNames().forEachRemaining(name -> {
            if (!names.contains(name)) {
                String hint = names.isEmpty() ? "expected none" : Spelling.hint(name, names);
                throw new BadInputException(
                        "unknown field " + quote(name) + " in " + name() + "; " + hint,
                        get(name).pointer());
            }
        });
        return this;
    }

    public JsonNode object() {
        require(node.isObject(), "an object, in braces");
        return node;
    }

    public <T> List<T> list(Function<Field, T> read) {
        require(node.isArray(), "a list, in square brackets");
        List<T> items = new ArrayList<>(node.size());
        for (int i = 0; i < node.size(); i++) {
            items.add(read.apply(new Field(node.get(i), this, i)));
        }
        return items;
    }

    /** Returns the items of a list, or none if the field is left out. */
    public List<Field> items() {
        return isPresent() ? list(item -> item) : List.of();
    }

    public String text() {
        require(node.isTextual(), "text, in quotes");
        return node.textValue();
    }

    /** Reads a name. People number things, so a whole number will do. */
    public String asName() {
        require(node.isTextual() || node.isIntegralNumber(), "a name, in quotes");
        return node.asText();
    }

    public boolean bool() {
        require(node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    /** Reads a whole number of zero or more. One too large for a long becomes {@link Long#MAX_VALUE}. */
    public long wholeNumber() {
        String expected = "a whole number, 0 or more";
        require(node.isNumber(), expected);
        BigDecimal value = node.decimalValue();
        require(
                value.signum() >= 0
                        && (value.scale() <= 0 || value.stripTrailingZeros().scale() <= 0),
                expected);
        return value.min(LARGEST).longValue();
    }

    /** Reads a whole number of zero or more that fits an int. */
    public int integer() {
        long value = wholeNumber();
        require(value <= Integer.MAX_VALUE, "a number up to " + Words.number(Integer.MAX_VALUE));
        return (int) value;
    }

    /** Reads one of an enum's constants by its {@linkplain Words#label label}, in any letter case. */
    public <E extends Enum<E>> E choice(Class<E> type) {
        return Words.choice(type, TypedText.plain(node.asText()).strip())
                .orElseThrow(() -> expected(Words.labels(type)));
    }

    private void require(boolean holds, String expectation) {
        if (!holds) {
            throw expected(expectation);
        }
    }

    /** Returns an error that shows what is here and says what should be. */
    public BadInputException expected(String expectation) {
        String found = node.isMissingNode() ? "missing" : Words.shorten(node.toString());
        return error("is " + found + "; expected " + expectation);
    }

    /** Returns an error whose message goes on from this field's name. */
    public BadInputException error(String predicate) {
        return new BadInputException(name() + " " + predicate, pointer());
    }

    /** Returns {@code weighings[2].left}. */
    private String name() {
        if (parent == null) {
            return key.toString();
        }
        if (key instanceof Integer) {
            return parent.name() + "[" + key + "]";
        }
        return (parent.parent == null ? "" : parent.name() + ".") + Words.shorten(key.toString());
    }

    private String pointer() {
        return parent == null
                ? ""
                : parent.pointer() + "/" + key.toString().replace("~", "~0").replace("/", "~1");
    }
}
