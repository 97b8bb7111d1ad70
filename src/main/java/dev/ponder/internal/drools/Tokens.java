package dev.ponder.internal.drools;

import dev.ponder.internal.model.Name;
import dev.ponder.internal.model.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.drools.drl.parser.lang.DRL6Lexer;

/** A file as Drools' lexer cuts it up, without comments or spaces. Its parser keeps Java and constraints as mere text. */
final class Tokens {
    private final List<String> words = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();

    Tokens(String text) {
        DRL6Lexer lexer = new DRL6Lexer(new ANTLRStringStream(text));
        for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
            if (token.getChannel() != Token.HIDDEN_CHANNEL && token instanceof CommonToken placed) {
                words.add(text.substring(placed.getStartIndex(), placed.getStopIndex() + 1));
                starts.add(placed.getStartIndex());
            }
        }
    }

    /** Returns the position of the first token that begins at an offset or after it. */
    int at(int offset) {
        int found = Collections.binarySearch(starts, offset);
        return found < 0 ? -found - 1 : found;
    }

    IntStream in(Span span) {
        return IntStream.range(at(span.start()), at(span.end()));
    }

    /** Returns "" for a position outside the file. */
    String word(int position) {
        return position >= 0 && position < words.size() ? words.get(position) : "";
    }

    boolean is(int position, String... any) {
        return Arrays.asList(any).contains(word(position));
    }

    boolean isName(int position) {
        return !word(position).isEmpty()
                && Character.isJavaIdentifierStart(word(position).charAt(0));
    }

    /** Returns whether this is the name in Java's {@code int name =} or the like. */
    boolean isDeclared(int name) {
        boolean typed = word(name - 1).matches("\\p{Lu}.*|int|long|boolean|double|var|]")
                || (is(name - 1, ">") && is(name + 1, "=", ":"));
        return isName(name) && is(name + 1, "=", ";", ",", ")", ":") && typed;
    }

    Span span(int first, int last) {
        return new Span(starts.get(first), starts.get(last) + words.get(last).length());
    }

    Name name(int position) {
        return new Name(word(position), span(position, position));
    }

    /** Returns how a token changes the depth of brackets. */
    int nesting(int position) {
        return is(position, "(", "[", "{") ? 1 : is(position, ")", "]", "}") ? -1 : 0;
    }

    /** Returns the bracket that closes this one, or the last token. */
    int partnerOf(int opening) {
        int position = opening;
        for (int depth = 1; depth > 0 && position < words.size() - 1; ) {
            depth += nesting(++position);
        }
        return position;
    }

    /** Returns a span that the parser has begun too late, from the nearest such word before it. */
    Span from(String word, Span span) {
        int start = starts.get(Math.max(
                0,
                words.subList(0, Math.min(at(span.start()) + 1, words.size())).lastIndexOf(word)));
        return new Span(start, span.end());
    }
}
