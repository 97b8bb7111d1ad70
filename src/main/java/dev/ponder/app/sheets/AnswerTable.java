package dev.ponder.app.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.json.Json;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Writes the facts of answers as the lines of a CSV file. */
public final class AnswerTable {
    private static final String ROW = "row";
    private static final String TYPE = "type";
    private static final String ERROR = "error";

    private final List<String> fields;

    public AnswerTable(List<Class<?>> types) {
        this.fields = types.stream()
                .flatMap(type -> FactClass.of(type).fields().stream())
                .map(field -> FactClass.Property.key(field.name()))
                .distinct()
                .toList();
    }

    public String header() {
        return Stream.of(
                        Stream.of(ROW, TYPE),
                        fields.stream().map(field -> field.equals(ROW) || field.equals(ERROR) ? field + "_" : field),
                        Stream.of(ERROR))
                .flatMap(names -> names)
                .map(AnswerTable::text)
                .collect(Collectors.joining(","));
    }

    /** Returns a line for each fact, or one with none. The row counts problems from 1. */
    public List<String> linesOf(long row, JsonNode answer) {
        List<String> lines = answer.path("facts")
                .valueStream()
                .map(fact -> lineOf(row, fact, ""))
                .toList();
        return lines.isEmpty() ? List.of(lineOf(row, Json.object(), "")) : lines;
    }

    public String errorOf(long row, String message) {
        return lineOf(row, Json.object(), message);
    }

    private String lineOf(long row, JsonNode fact, String error) {
        fact.fieldNames().forEachRemaining(field -> {
            if (!field.equals(TYPE) && !fields.contains(field)) {
                throw new BadInputException("the answer's " + fact.path(TYPE).asText() + " has the field " + field
                        + ", which has no column; expected its class under answer in pack.yaml");
            }
        });
        return Stream.concat(Stream.of(TYPE), fields.stream())
                .map(field -> cell(fact.path(field)))
                .collect(Collectors.joining(",", row + ",", "," + text(error)));
    }

    private static String cell(JsonNode value) {
        return value.isNull() || value.isMissingNode()
                ? ""
                : value.isNumber()
                        ? value.toString()
                        : text(value.isContainerNode() ? value.toString() : value.asText());
    }

    /** An apostrophe keeps a spreadsheet from taking text for a formula. The quotes do that where its separator is another. */
    public static String text(String text) {
        String safe = text.matches("(?s)\\s*[=+\\-@\uff1d\uff0b\uff0d\uff20].*|[\t\r].*") ? "'" + text : text;
        return StringUtils.containsAny(safe, ",;\t\"\r\n") ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }
}
