package dev.ponder.internal.io;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * The text of one JSON problem, and where it came from.
 *
 * @param size what it counts towards the limit on a problem's text
 * @param undecodable what to say if some of its bytes were not text
 * @param place names a line of the text, counted from 1, for a message
 * @param placing words and places an error in the problem, where its lines will not do
 */
public record ProblemText(
        String text,
        long size,
        @Nullable String undecodable,
        LongFunction<String> place,
        @Nullable UnaryOperator<BadInputException> placing) {
    public ProblemText(String text, long size, @Nullable String undecodable, LongFunction<String> place) {
        this(text, size, undecodable, place, null);
    }

    /** Wraps JSON that a program passed in. */
    public static ProblemText of(String json) {
        String text = json.startsWith("\ufeff") ? json.substring(1) : json;
        return new ProblemText(text, text.getBytes(StandardCharsets.UTF_8).length, null, line -> "line " + line);
    }

    /** Parses the text and hands it to some work. An error gets the line of the part at fault. */
    public <T> T read(Function<Field, T> work) {
        JsonNode problem = Uncheck.get(this::parse);
        try {
            return work.apply(Field.root(problem, "the problem"));
        } catch (PonderException e) {
            if (placing != null && e instanceof BadInputException bad) {
                throw placing.apply(bad);
            }
            throw e.at(
                    place.apply(e instanceof BadInputException bad ? Uncheck.apply(this::lineOf, bad.pointer()) : 1));
        }
    }

    private JsonNode parse() throws IOException {
        try (JsonParser parser = Json.problemParser(text)) {
            try {
                return parse(parser);
            } catch (StreamConstraintsException e) {
                throw new LimitException(tooDeepOrLong(parser), e).at(place.apply(lineAt(parser)));
            } catch (JsonProcessingException e) {
                throw new BadInputException(Json.syntaxError(e), e).at(place.apply(lineAt(parser)));
            } catch (PonderException e) {
                throw e.at(place.apply(lineAt(parser)));
            }
        }
    }

    private JsonNode parse(JsonParser parser) throws IOException {
        Lines.checkSize(size);
        if (undecodable != null) {
            throw new BadInputException(undecodable);
        }
        JsonNode problem = Json.readValue(parser);
        if (problem == null) {
            throw new BadInputException("there is no problem here; expected a JSON object");
        }
        if (parser.nextToken() != null) {
            throw new BadInputException("there is more after the problem; expected one problem, or one a line");
        }
        if (depth(problem) > Json.MAX_DEPTH) {
            throw new LimitException(TOO_DEEP);
        }
        return problem;
    }

    private static final String TOO_DEEP = "the JSON nests deeper than the limit of " + Json.MAX_DEPTH;

    private static String tooDeepOrLong(JsonParser parser) {
        return parser.getParsingContext().getNestingDepth() > Json.MAX_DEPTH
                ? TOO_DEEP
                : "a number is over the limit of " + Words.count(Json.MAX_DIGITS, "digit");
    }

    private static int depth(JsonNode node) {
        int deepest = 0;
        for (JsonNode child : node) {
            deepest = Math.max(deepest, depth(child));
        }
        return node.isContainerNode() ? deepest + 1 : 0;
    }

    /** Finds the line of the value that a pointer names or, if that value is missing, of its nearest ancestor. */
    private long lineOf(String pointer) throws IOException {
        long line = 1;
        int longest = 0;
        try (JsonParser parser = Json.problemParser(text)) {
            while (longest < pointer.length() && parser.nextToken() != null) {
                String here = parser.getParsingContext().pathAsPointer().toString();
                if (!(pointer + "/").startsWith(here + "/")) {
                    parser.skipChildren();
                } else if (here.length() > longest) {
                    longest = here.length();
                    line = parser.currentTokenLocation().getLineNr();
                }
            }
        }
        return line;
    }

    private static long lineAt(JsonParser parser) {
        return parser.currentLocation().getLineNr();
    }
}
