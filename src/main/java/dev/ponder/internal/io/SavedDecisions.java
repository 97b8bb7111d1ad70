package dev.ponder.internal.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Reads saved decisions: one, or one a line, of any size. */
public final class SavedDecisions {
    private static final String EXPECTED = "; expected what ponder decide or --format json prints";

    private SavedDecisions() {}

    /** Hands over each JSON value in a text, with the line that it starts on. The source names it in messages. */
    public static void forEach(String source, Reader in, BiConsumer<Long, JsonNode> reader) {
        try (JsonParser parser = Json.mapper().createParser(in)) {
            try {
                if (parser.nextToken() == null) {
                    throw new BadInputException(source + ": there is no decision here" + EXPECTED);
                }
                do {
                    long line = parser.currentTokenLocation().getLineNr();
                    reader.accept(line, next(parser, source));
                } while (parser.nextToken() != null);
            } catch (Encoding.Undecodable e) {
                throw new BadInputException(String.valueOf(e.getMessage()), e).at(source + ", line " + e.line());
            } catch (JsonProcessingException e) {
                throw new BadInputException(Json.syntaxError(e), e)
                        .at(source + ", line " + parser.currentLocation().getLineNr());
            }
        } catch (IOException e) {
            throw new BadInputException(source + ": cannot be read: " + e.getMessage(), e);
        }
    }

    private static JsonNode next(JsonParser parser, String source) throws IOException {
        try {
            return Objects.requireNonNull(Json.readValue(parser));
        } catch (BadInputException e) {
            throw e.at(source + ", line " + parser.currentLocation().getLineNr());
        }
    }

    /** Parses text that should be exactly one JSON value. */
    public static JsonNode parse(String json) {
        List<JsonNode> values = new ArrayList<>();
        forEach(
                "the JSON",
                new StringReader(json.startsWith("\ufeff") ? json.substring(1) : json),
                (line, value) -> values.add(value));
        if (values.size() > 1) {
            throw new BadInputException("the JSON has " + values.size() + " values; expected one decision");
        }
        return values.get(0);
    }

    /** Refuses JSON that does not even claim to be a decision in a format that this release reads. */
    public static void requireDecision(JsonNode json) {
        if (json.has("error")) {
            throw new BadInputException("this is not a decision but the error "
                    + Words.quote(json.at("/error/message").asText()));
        }
        for (String field : List.of("format", "pack", "answer")) {
            if (!json.has(field)) {
                throw new BadInputException("this is not a decision: it has no \"" + field + "\"" + EXPECTED);
            }
        }
        if (!List.of(Json.number(Decision.FORMAT), Json.number(Decision.FORMAT_WITH_POINTERS))
                .contains(json.get("format"))) {
            throw new BadInputException("this decision has the format "
                    + Words.shorten(json.get("format").toString()) + "; expected " + Decision.FORMAT + " or "
                    + Decision.FORMAT_WITH_POINTERS
                    + ", the newest that this release reads");
        }
    }
}
