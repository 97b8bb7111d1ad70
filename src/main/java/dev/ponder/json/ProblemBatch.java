package dev.ponder.json;

import dev.ponder.text.Lines;
import dev.ponder.text.Lines.Line;
import dev.ponder.text.Typing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Cuts an input into JSON problems: one that spans many lines, or one a line. It only counts brackets, because a
 * parser cannot carry on after a broken problem, and a batch must.
 */
public final class ProblemBatch {
    private static final int MOST_BLANK_LINES = 100;

    private final Lines lines;
    private final List<Line> waiting = new ArrayList<>();
    private boolean oneALine;

    public ProblemBatch(Lines lines) {
        this.lines = lines;
    }

    /** Returns the next problem, or null at the end of the input. */
    public @Nullable ProblemText next() {
        Line first = take();
        while (first != null && Typing.plain(first.text()).isBlank()) {
            first = take();
        }
        if (first == null) {
            return null;
        }
        Draft draft = new Draft();
        draft.add(first);
        if (draft.depth <= 0) {
            oneALine |= draft.last == '}';
        } else if (!oneALine || Typing.plain(first.text()).strip().equals("{")) {
            readRest(draft);
        }
        long before = first.number() - 1;
        return new ProblemText(
                draft.text.toString(), draft.size, draft.undecodable, line -> lines.place(before + line));
    }

    private void readRest(Draft draft) {
        while (draft.depth > 0 && ahead(0).isPresent()) {
            if (beginsNewProblem(draft)) {
                return;
            }
            draft.add(waiting.remove(0));
        }
    }

    /**
     * Tells a problem that was cut short from one that goes on. An unindented object begins a new problem unless it
     * fits where it stands: a value is due, and a comma or a closing bracket follows it.
     */
    private boolean beginsNewProblem(Draft draft) {
        Line line = waiting.get(0);
        if (!line.text().startsWith("{")) {
            return false;
        }
        Draft alone = new Draft();
        alone.add(line);
        boolean whole = alone.depth == 0 && alone.last == '}';
        return !draft.expectsValue() || (whole && !nextWordsCarryOn());
    }

    private boolean nextWordsCarryOn() {
        for (int i = 1; i < MOST_BLANK_LINES; i++) {
            String text = ahead(i).map(line -> line.text().strip()).orElse("end");
            if (!text.isEmpty()) {
                return ",]}".indexOf(text.charAt(0)) >= 0;
            }
        }
        return false;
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

    private @Nullable Line take() {
        return waiting.isEmpty() ? lines.nextEvenIfUndecodable() : waiting.remove(0);
    }

    /** A problem's text so far. Outside strings, odd spaces and full-width forms are made plain. */
    private static final class Draft {
        final StringBuilder text = new StringBuilder();
        long size = -1;
        int depth;
        char last;

        @Nullable
        String undecodable;

        void add(Line line) {
            undecodable = undecodable == null ? line.undecodable() : undecodable;
            boolean keep = size <= Lines.MAX_TEXT;
            if (keep && size >= 0) {
                text.append('\n');
            }
            size += line.size() + 1;
            boolean inString = false;
            boolean escaped = false;
            for (int i = 0; i < line.text().length(); i++) {
                char c = line.text().charAt(i);
                if (inString) {
                    inString = escaped || c != '"';
                    escaped = !escaped && c == '\\';
                } else {
                    c = Typing.plain(c);
                    inString = c == '"';
                    count(c);
                }
                if (keep) {
                    text.append(c);
                }
            }
        }

        private void count(char c) {
            if (c == '{' || c == '[') {
                depth++;
            } else if (c == '}' || c == ']') {
                depth--;
            }
            if (c > ' ') {
                last = c;
            }
        }

        boolean expectsValue() {
            return last == '[' || last == ',' || last == ':';
        }
    }
}
