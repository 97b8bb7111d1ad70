package dev.ponder.judge;

import dev.ponder.error.BadInputException;
import dev.ponder.text.Lines;
import dev.ponder.text.Typing;
import dev.ponder.text.Words;
import java.util.List;
import java.util.function.Supplier;

/** Steps through a judge's input, from one line that has words on it to the next. */
final class Rows {
    private final Lines input;
    private List<String> words = List.of();
    private long line = 1;

    Rows(Lines input) {
        this.input = input;
    }

    /** Moves to the next row, or returns false at the end of the input. */
    boolean advance() {
        for (Lines.Line next = input.next(); next != null; next = input.next()) {
            long size = next.size();
            input.doAt(next.number(), () -> Lines.checkSize(size));
            words = Typing.words(next.text());
            if (!words.isEmpty()) {
                line = next.number();
                return true;
            }
        }
        return false;
    }

    /** Returns the row's words, which must be as many as the form has. */
    List<String> words(String form, int count) {
        if (words.size() != count) {
            throw error("found " + Words.quote(String.join(" ", words)) + "; expected " + form);
        }
        return words;
    }

    /** Does some work, and puts this row's place in front of any error it meets. */
    <T> T here(Supplier<T> work) {
        return input.at(line, work);
    }

    BadInputException error(String message) {
        return new BadInputException(message).at(input.place(line));
    }
}
