package dev.ponder.notation;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.error.BadInputException;
import dev.ponder.text.Lines;
import dev.ponder.text.Typing;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Sorts the lines of a typed input or a table into a list of coins, weighings, and things to pass over. */
final class Sheet {
    private static final Pattern COINS_LINE = Pattern.compile("(?i)[\\s,;]*(\"?)coins\\s*:(.*)");
    private static final Pattern TYPED_HEADER = Pattern.compile("(?i)\\s*left\\s+right(\\s+result)?\\s*");

    /** What a spreadsheet saves for a formula that failed. It begins like a comment, but its row is a weighing. */
    private static final Pattern ERROR_CELL = Pattern.compile("#(N/A|[A-Z]+(/0)?[!?])\\s*[,;\\t|]");

    private final Lines input;
    private final boolean withResults;
    private final List<Written> weighings = new ArrayList<>();
    private final List<Written> aboveHeader = new ArrayList<>();
    private @Nullable Table table;
    private @Nullable List<String> listed;
    private long listedAt;
    private long size;

    /** Not even a comment can be told until the coins are known, and they may be named on a later line. */
    private record Written(long line, Function<Roster, Optional<Row>> reading) {}

    Sheet(Lines input, boolean withResults) {
        this.withResults = withResults;
        this.input = input;
        for (Lines.Line line = next(); line != null; line = next()) {
            long number = line.number();
            String text = Typing.plain(line.text());
            input.doAt(number, () -> sort(number, text));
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

    private void sort(long number, String text) {
        String uncommented = text.replaceFirst("(?s)#.*", "");
        Matcher coinsLine = COINS_LINE.matcher(uncommented);
        if (coinsLine.matches()) {
            listCoins(number, coinsLine);
        } else if (table != null) {
            sortRow(number, text, table);
        } else {
            table = Table.headedBy(text, withResults).orElse(null);
            if (table != null) {
                aboveHeader.addAll(weighings);
                weighings.clear();
            } else if (!text.isBlank() && !TYPED_HEADER.matcher(uncommented).matches()) {
                weighings.add(new Written(
                        number,
                        coins -> Optional.of(coins.uncommented(text))
                                .filter(line -> !line.isBlank())
                                .map(line -> withResults ? Row.typed(line, coins) : Row.planned(line, coins))));
            }
        }
    }

    private void listCoins(long number, Matcher coinsLine) {
        if (listed != null) {
            throw new BadInputException(
                    "the coins were already named on line " + listedAt + "; expected one such line");
        }
        // A spreadsheet pads the row with separators, and quotes a cell that has commas in it.
        String list = coinsLine.group(2).replaceFirst("[\\s,;]++$", "");
        boolean quoted = !coinsLine.group(1).isEmpty() || list.matches("[\\s,;]*+\".*\"");
        listed = CoinList.parse((quoted ? list.replace("\"", "") : list).replaceFirst("^[\\s,;]+", ""));
        listedAt = number;
    }

    private void sortRow(long number, String text, Table layout) {
        if (text.strip().startsWith("#") && !ERROR_CELL.matcher(text.strip()).lookingAt()) {
            weighings.add(new Written(
                    number,
                    coins -> coins.uncommented(text).isBlank()
                            ? Optional.empty()
                            : Optional.of(layout.row(cells(layout, text)))));
            return;
        }
        StringBuilder row = new StringBuilder(text);
        // A quoted cell may have line breaks in it.
        for (boolean open = hasOddQuotes(text) && layout.cells(text).isEmpty(); open; ) {
            Lines.Line more = next();
            if (more == null) {
                break;
            }
            row.append('\n').append(Typing.plain(more.text()));
            open = !hasOddQuotes(more.text());
        }
        List<String> cells = cells(layout, row.toString());
        if (!layout.holdsNoWeighing(cells)) {
            weighings.add(new Written(number, coins -> Optional.of(layout.row(cells))));
        }
    }

    private static List<String> cells(Table layout, String row) {
        return layout.cells(row)
                .orElseThrow(() -> new BadInputException(
                        "a quoted cell is not closed; expected a quote and then the separator at its end"));
    }

    private static boolean hasOddQuotes(String text) {
        return text.chars().filter(c -> c == '"').count() % 2 == 1;
    }

    TypedProblem toProblem(@Nullable List<String> named, Fake fake) {
        if (named != null && listed != null && !named.equals(listed)) {
            throw new BadInputException("these coins differ from those of --coins; expected one list, or two alike")
                    .at(input.place(listedAt));
        }
        List<String> chosen = named != null ? named : listed;
        List<String> coins = chosen != null ? chosen : CoinProblem.A_TO_L;
        Roster roster =
                new Roster(coins, chosen != null ? "" : ", unless --coins or a line \"coins: ...\" names others");
        aboveHeader.forEach(title -> refuseIfWeighing(title, roster));

        CoinProblem.Builder problem = CoinProblem.builder().fake(fake);
        try {
            problem.coins(coins);
        } catch (BadInputException e) {
            throw e.at(named != null ? "--coins" : input.place(listedAt));
        }
        for (Written weighing : weighings) {
            input.doAt(
                    weighing.line(),
                    () -> weighing.reading()
                            .apply(roster)
                            .ifPresent(row ->
                                    problem.weighing(roster.pan(row.left()), roster.pan(row.right()), row.result())));
        }
        return new TypedProblem(problem.build(), chosen == null);
    }

    /** What stands above a header is a title, and a weighing there would be lost. */
    private void refuseIfWeighing(Written title, Roster roster) {
        try {
            if (title.reading()
                    .apply(roster)
                    .map(row -> roster.pan(row.left() + " " + row.right()))
                    .isEmpty()) {
                return;
            }
        } catch (BadInputException notAWeighing) {
            return;
        }
        throw new BadInputException("this weighing stands above the table's header; expected it in a row below")
                .at(input.place(title.line()));
    }
}
