package dev.ponder.internal.io;

import dev.ponder.internal.io.Lines.Line;
import dev.ponder.internal.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an input into JSON problems: one that spans many lines, or one a line. It goes by the brackets alone, because no parser
 * can carry on after a broken problem, and a batch must.
 */
public final class ProblemBatch {
    private static final int MOST_BLANK_LINES = 100;
    private static final Pattern STRING = Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"?");
    private static final Pattern STRING_OR_ODD = Pattern.compile(STRING + "|[^\\x00-\\x7f]");

    private final Lines lines;
    private final List<Line> waiting = new ArrayList<>();
    private boolean oneALine;

    public ProblemBatch(Lines lines) {
        this.lines = lines;
    }

    /** Returns each further problem, as it is asked for. */
    public Stream<ProblemText> all() {
        return Stream.generate(this::next).takeWhile(Objects::nonNull);
    }

    /** Returns the next problem, or null at the end of the input. */
    public @Nullable ProblemText next() {
        while (ahead(0).filter(line -> TypedText.plain(line.text()).isBlank()).isPresent()) {
            waiting.remove(0);
        }
        if (waiting.isEmpty()) {
            return null;
        }
        Line first = waiting.remove(0);
        StringBuilder text = new StringBuilder(plain(first));
        long size = first.size();
        String undecodable = first.undecodable();
        String last = text.toString().strip();
        int depth = oneALine && !last.equals("{") ? 0 : nesting(last);
        oneALine |= depth <= 0 && last.endsWith("}");
        while (depth > 0
                && ahead(0).filter(line -> !beginsNewProblem(line, first, text)).isPresent()) {
            Line line = waiting.remove(0);
            String more = plain(line);
            depth += nesting(more);
            text.append(size <= Lines.MAX_TEXT ? "\n" + more : "");
            size += line.size() + 1;
            undecodable = undecodable == null ? line.undecodable() : undecodable;
        }
        long before = first.number() - 1;
        return new ProblemText(text.toString(), size, undecodable, line -> lines.place(before + line));
    }

    /** Returns how many more brackets a line opens than it closes. */
    private static int nesting(String line) {
        int depth = 0;
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            switch (line.charAt(i)) {
                case '"' -> quoted = !quoted;
                case '\\' -> i += quoted ? 1 : 0;
                case '{', '[' -> depth += quoted ? 0 : 1;
                case '}', ']' -> depth -= quoted ? 0 : 1;
                default -> {}
            }
        }
        return depth;
    }

    /**
     * Tells a problem that was cut short from one that goes on. An object that is indented no further than the problem begins a new
     * one, unless it fits where it stands: a value is due, and a comma or a closing bracket follows it.
     */
    private boolean beginsNewProblem(Line line, Line first, CharSequence soFar) {
        String object = line.text().strip();
        if (!object.startsWith("{")
                || line.text().indexOf('{') > Math.max(0, first.text().indexOf('{'))) {
            return false;
        }
        int end = soFar.length() - 1;
        while (soFar.charAt(end) <= ' ' && end > 0) {
            end--;
        }
        boolean whole = object.endsWith("}") && nesting(object) == 0;
        return "[,:".indexOf(soFar.charAt(end)) < 0 || (whole && !nextWordsCarryOn());
    }

    private boolean nextWordsCarryOn() {
        return IntStream.range(1, MOST_BLANK_LINES)
                .mapToObj(i -> ahead(i).map(line -> line.text().strip()).orElse("end"))
                .filter(text -> !text.isEmpty())
                .limit(1)
                .anyMatch(text -> ",]}".indexOf(text.charAt(0)) >= 0);
    }

    private Optional<Line> ahead(int distance) {
        while (waiting.size() <= distance) {
            Line line = lines.nextEvenIfUndecodable();
            if (line == null) {
                return Optional.empty();
            }
            waiting.add(line);
        }
        return Optional.of(waiting.get(distance));
    }

    /** Outside strings, odd spaces and full-width forms are made plain. */
    private static String plain(Line line) {
        Function<MatchResult, String> plain = found -> found.group().length() > 1
                ? "$0"
                : Matcher.quoteReplacement("" + TypedText.plain(found.group().charAt(0)));
        boolean ascii = line.size() == line.text().length();
        return ascii ? line.text() : STRING_OR_ODD.matcher(line.text()).replaceAll(plain);
    }
}
