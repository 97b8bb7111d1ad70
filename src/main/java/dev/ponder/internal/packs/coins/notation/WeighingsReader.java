package dev.ponder.internal.packs.coins.notation;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.text.TypedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts the lines of a typed input or a table into a list of coins, weighings, and things to pass over. */
final class WeighingsReader {
    private static final Pattern TYPED_HEADER = Pattern.compile("(?i)left\\s++right(\\s++result)?\\s*+(#.*)?");

    /** What a spreadsheet saves for a formula that failed. It begins like a comment, but its row is a weighing. */
    private static final Pattern ERROR_CELL = Pattern.compile("\\s*+#(N/A|[A-Z]++(/0)?[!?])\\s*[,;\\t|]");

    private final Lines input;
    private final boolean withResults;
    private final List<Written> typed = new ArrayList<>();
    private final List<Written> rows = new ArrayList<>();
    private @Nullable Table table;
    private @Nullable List<String> listed;
    private long listedAt;
    private long size;

    /** Not even a comment can be told until the coins are known, and they may be named on a later line. */
    private record Written(long line, String text) {}

    WeighingsReader(Lines input, boolean withResults) {
        this.withResults = withResults;
        this.input = input;
        for (Lines.Line line = next(); line != null; line = next()) {
            long number = line.number();
            String text = TypedText.plain(line.text());
            if (input.at(number, () -> isCoinsLine(number, text))) {
                continue;
            }
            if (table == null) {
                input.doAt(number, () -> sortLine(number, text));
            } else {
                sortRow(number, text, table);
            }
        }
    }

    private Lines.@Nullable Line next() {
        Lines.Line line = input.next();
        if (line != null) {
            size += line.size() + 1;
            input.doAt(line.number(), () -> Lines.checkSize(size - 1));
        }
        return line;
    }

    private boolean isCoinsLine(long number, String text) {
        Optional<List<String>> coins = CoinsLine.read(text);
        if (coins.isPresent() && listed != null) {
            throw new BadInputException(
                    "the coins were already named on line " + listedAt + "; expected one such line");
        }
        if (coins.isPresent()) {
            listed = coins.get();
            listedAt = number;
        }
        return coins.isPresent();
    }

    private void sortLine(long number, String text) {
        Table wrapped = Table.headedBy(text + '"', withResults)
                .filter(layout -> layout.isOpen(text))
                .orElse(null);
        table = Table.headedBy(wrapped == null ? text : withItsRest(text, wrapped), withResults)
                .orElse(null);
        String words = Cells.only(text);
        if (table == null && !words.isEmpty() && !TYPED_HEADER.matcher(words).matches()) {
            typed.add(new Written(number, text));
        }
    }

    private void sortRow(long number, String text, Table layout) {
        // A quoted cell may have line breaks in it, but a comment may have a lone quote.
        String row = beginsWithHash(text) ? text : withItsRest(text, layout);
        if (layout.cells(row).filter(layout::holdsNoWeighing).isEmpty()) {
            rows.add(new Written(number, row));
        }
    }

    private String withItsRest(String first, Table layout) {
        StringBuilder row = new StringBuilder(first);
        for (Lines.Line line = layout.isOpen(first) ? next() : null; line != null; ) {
            String more = TypedText.plain(line.text());
            row.append('\n').append(more);
            line = layout.isOpen("\" " + more) ? next() : null;
        }
        return row.toString();
    }

    private static boolean beginsWithHash(String text) {
        return text.stripLeading().startsWith("#") && !ERROR_CELL.matcher(text).lookingAt();
    }

    TypedProblem toProblem(@Nullable List<String> named, Fake fake, String naming) {
        if (named != null && listed != null && !named.equals(listed)) {
            throw new BadInputException("these coins differ from those of --coins; expected one list, or two alike")
                    .at(input.place(listedAt));
        }
        List<String> chosen = named != null ? named : listed;
        List<String> coins = chosen != null ? chosen : CoinProblem.A_TO_L;
        CoinProblem.Builder problem = CoinProblem.builder().fake(fake);
        try {
            problem.coins(coins);
        } catch (PonderException e) {
            throw e.at(named != null ? "--coins" : input.place(listedAt));
        }
        CoinNames roster =
                new CoinNames(coins, chosen != null ? "" : ", unless " + naming + " \"coins: ...\" names others");
        List<Written> weighings =
                table == null ? typedWeighings(new Remarks(roster)) : weighingsIn(table, new Remarks(roster));
        // A short line can stand for 100,000 coins, so the limits are held before any is spelt out.
        for (int i = 0; i < weighings.size(); i++) {
            int number = i + 1;
            input.doAt(weighings.get(i).line(), () -> CoinLimits.checkWeighings(coins.size(), number));
        }
        for (Written weighing : weighings) {
            input.doAt(weighing.line(), () -> {
                Row row = read(weighing.text(), roster);
                problem.weighing(roster.pan(row.left()), roster.pan(row.right()), row.result());
            });
        }
        return new TypedProblem(problem.build(), chosen == null);
    }

    private List<Written> typedWeighings(Remarks remarks) {
        return without(typed, text -> remarks.isComment(Cells.only(text)));
    }

    private List<Written> weighingsIn(Table layout, Remarks remarks) {
        typed.forEach(title -> input.doAt(title.line(), () -> remarks.requireTitle(title.text(), layout)));
        // Where every weighing begins with #, those are labels: nobody turns a whole table into comments.
        boolean labelled = layout.beginsWithLabel()
                && rows.stream().allMatch(row -> row.text().stripLeading().startsWith("#"));
        return without(rows, text -> {
            if (!beginsWithHash(text)) {
                return layout.cells(text)
                        .filter(cells ->
                                cells.stream().skip(1).allMatch(String::isEmpty) && remarks.isComment(cells.get(0)))
                        .isPresent();
            }
            return labelled ? !remarks.seemsWeighing(text, layout) : remarks.isComment(text, layout);
        });
    }

    private List<Written> without(List<Written> all, Predicate<String> isComment) {
        return all.stream()
                .filter(each -> !input.at(each.line(), () -> isComment.test(each.text())))
                .toList();
    }

    private Row read(String text, CoinNames roster) {
        if (table != null) {
            return table.row(table.cells(text)
                    .orElseThrow(() -> new BadInputException(
                            "a quoted cell is not closed; expected a quote and then the separator at its end")));
        }
        String line = roster.uncommented(Cells.only(text));
        return withResults ? Row.typed(line, roster) : Row.planned(line, roster);
    }
}
