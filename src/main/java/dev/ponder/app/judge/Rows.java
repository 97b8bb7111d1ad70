package dev.ponder.app.judge;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Steps through a judge's input, from one line that has words on it to the next. */
final class Rows {
    private final Lines input;
    private List<String> words = List.of();
    private long line = 1;
    private String promise = "";

    Rows(Lines input) {
        this.input = input;
    }

    /** Moves to the next row, or returns false at the end of the input. */
    boolean advance() {
        for (Lines.Line next = input.next(); next != null; next = input.next()) {
            long size = next.size();
            input.doAt(next.number(), () -> Lines.checkSize(size));
            words = TypedText.words(next.text());
            if (!words.isEmpty()) {
                line = next.number();
                return true;
            }
        }
        return false;
    }

    /**
     * Does the work for each case, with its first row as the current one, and the number of cases before it.
     *
     * @param counted whether the first row says how many there are; if not, they run to the end of the input
     */
    void forEachCase(boolean counted, LongConsumer work) {
        if (!counted) {
            for (long done = 0; advance(); done++) {
                work.accept(done);
            }
            return;
        }
        if (!advance()) {
            throw error("the input is empty; expected the number of cases");
        }
        String first = words("the number of cases, alone on the first line", 1).get(0);
        long cases = here(() -> TypedText.wholeNumber(first, "the number of cases"));
        promise = "the count at the top says " + Words.count(cases, "case");
        for (long done = 0; done < cases; done++) {
            if (!advance()) {
                throw endsEarly(Words.number(done), "more cases, or a lower count");
            }
            work.accept(done);
        }
        if (advance()) {
            throw error(promise + ", but there is more; expected the end of the input, or a higher count");
        }
    }

    /** Returns the error for an input that has fewer cases than its count says. */
    BadInputException endsEarly(String after, String expected) {
        return error(promise + ", but the input ends after " + after + "; expected " + expected);
    }

    List<String> words() {
        return words;
    }

    /** Returns the row as whole numbers, one for each of these names. */
    long[] numbers(String... names) {
        words(names.length + " numbers: " + Words.and(List.of(names)), names.length);
        return here(() -> IntStream.range(0, names.length)
                .mapToLong(i -> TypedText.wholeNumber(words.get(i), names[i]))
                .toArray());
    }

    long line() {
        return line;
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
        return at(line, work);
    }

    /** Returns a case whose errors are placed at this row, however far the reading has got by then. */
    Judge.Case placed(Judge.Case work) {
        long last = line;
        return reasoner -> at(last, () -> work.decideWith(reasoner));
    }

    <T> T at(long earlier, Supplier<T> work) {
        return input.at(earlier, work);
    }

    BadInputException error(String message) {
        return errorAt(line, message);
    }

    BadInputException errorAt(long earlier, String message) {
        return new BadInputException(message).at(input.place(earlier));
    }
}
