package dev.ponder.internal.packs.coins.notation;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.packs.coins.notation.SortedLines.Listed;
import dev.ponder.internal.packs.coins.notation.SortedLines.Written;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a problem of a typed input or a table, or one of each lot in it. */
final class WeighingsReader {
    private final Lines input;
    private final boolean withResults;
    private final ColumnUses uses;
    private final SortedLines lines;

    WeighingsReader(Lines input, boolean withResults, ColumnUses uses) {
        this.input = input;
        this.withResults = withResults;
        this.uses = uses;
        this.lines = new SortedLines(input, withResults, uses.by() != null);
    }

    /** The coins of one problem, and the place that names them. */
    private record Roster(List<String> coins, String place, boolean assumed, CoinNames names) {}

    List<TypedProblem> toProblems(@Nullable List<String> named, Fake fake, String naming) {
        Listed listed = lines.lists.get("");
        if (named != null && listed != null && !named.equals(listed.coins())) {
            throw new BadInputException("these coins differ from those of --coins; expected one list, or two alike")
                    .at(input.place(listed.line()));
        }
        String unless = ", unless " + naming + " \"coins: ...\" names others";
        Roster common = named != null
                ? new Roster(named, "--coins", false, new CoinNames(named, ""))
                : listed != null
                        ? rosterOf(listed)
                        : new Roster(CoinProblem.A_TO_L, "", true, new CoinNames(CoinProblem.A_TO_L, unless));
        begin(common, fake);
        Table table = lines.table;
        try {
            uses.requireIn(table);
            return table == null ? List.of(typed(common, fake)) : lots(table, common, fake);
        } catch (BadInputException e) {
            throw table == null ? aboutTheHeader(common).orElse(e) : e;
        }
    }

    private Roster rosterOf(Listed list) {
        return new Roster(list.coins(), input.place(list.line()), false, new CoinNames(list.coins(), ""));
    }

    /** With its header not understood, a table's first line fails as a weighing, and is not the one at fault. */
    private Optional<BadInputException> aboutTheHeader(Roster roster) {
        for (int i = 0; withResults && i < lines.typed.size(); i++) {
            Written line = lines.typed.get(i);
            List<String> lacked = Table.lackedBy(
                    line.text(),
                    i + 1 < lines.typed.size() ? lines.typed.get(i + 1).text() : "");
            if (!lacked.isEmpty() && !new Remarks(roster.names()).hasKnownPans(line.text())) {
                return Optional.of(new BadInputException("this looks like a table's header, but has no column "
                                + Words.or(lacked) + "; expected left, right and result")
                        .at(input.place(line.line())));
            }
        }
        return Optional.empty();
    }

    private static CoinProblem.Builder begin(Roster roster, Fake fake) {
        try {
            return CoinProblem.builder().fake(fake).coins(roster.coins());
        } catch (PonderException e) {
            throw e.at(roster.place());
        }
    }

    /** A short line can stand for 100,000 coins, so the limits are held before any is spelt out. */
    private void checkSize(Roster roster, List<Written> weighings) {
        for (int i = 0; i < weighings.size(); i++) {
            int number = i + 1;
            input.doAt(
                    weighings.get(i).line(),
                    () -> CoinLimits.checkWeighings(roster.coins().size(), number));
        }
    }

    private TypedProblem typed(Roster roster, Fake fake) {
        CoinProblem.Builder problem = begin(roster, fake);
        CoinNames names = roster.names();
        List<Written> weighings = without(lines.typed, text -> new Remarks(names).isComment(Cells.only(text)));
        checkSize(roster, weighings);
        for (Written weighing : weighings) {
            input.doAt(weighing.line(), () -> {
                String line = names.uncommented(Cells.only(weighing.text()));
                Row row = withResults ? Row.typed(line, names) : Row.planned(line, names);
                problem.weighing(names.pan(row.left()), names.pan(row.right()), row.result());
            });
        }
        return new TypedProblem(problem.build(), roster.assumed(), List.of(), Map.of());
    }

    private List<TypedProblem> lots(Table table, Roster common, Fake fake) {
        LabColumns columns = new LabColumns(table, uses);
        CoinNames everyCoin = lines.lists.keySet().stream().allMatch(String::isEmpty)
                ? common.names()
                : new CoinNames(
                        Stream.concat(
                                        common.coins().stream(),
                                        lines.lists.values().stream().flatMap(list -> list.coins().stream()))
                                .distinct()
                                .toList(),
                        "");
        Map<String, List<Written>> lots = new LinkedHashMap<>();
        NavigableMap<Long, String> remarks = new TreeMap<>();
        Map<Written, BadInputException> doubts = new HashMap<>();
        List<Written> written = weighingsIn(table, new Remarks(everyCoin));
        List<List<String>> allCells = written.stream()
                .map(row -> input.at(row.line(), () -> cellsOf(row, table)))
                .toList();
        OtherRows others = new OtherRows(columns, everyCoin, allCells);
        for (int i = 0; i < written.size(); i++) {
            int place = i;
            Written row = written.get(i);
            List<String> cells = allCells.get(i);
            input.doAt(row.line(), () -> {
                if (others.isOne(place)) {
                    remarks.put(
                            row.line(),
                            "Line " + row.line() + (columns.isVoid(cells) ? " is void" : " is no weighing")
                                    + ", and was passed over: " + Words.quote(OtherRows.textOf(cells)) + ".");
                } else {
                    columns.doubt(cells).ifPresent(doubt -> doubts.put(row, doubt.at(input.place(row.line()))));
                    lots.computeIfAbsent(columns.lot(cells).toLowerCase(Locale.ROOT), any -> new ArrayList<>())
                            .add(row);
                }
            });
        }
        input.doAt(lines.headerAt, () -> columns.refuseUnexplainedLots(allCells));
        lines.lists.forEach((lot, list) -> {
            if (!lot.isEmpty() && !lots.containsKey(lot.toLowerCase(Locale.ROOT))) {
                throw new BadInputException("no row is of the lot " + Words.quote(lot)
                                + "; expected its weighings, or no such line")
                        .at(input.place(list.line()));
            }
        });
        if (lots.isEmpty()) {
            lots.put("", List.of());
        }
        List<TypedProblem> problems = new ArrayList<>();
        lots.forEach((lot, rows) -> {
            Roster roster = lot.isEmpty()
                    ? common
                    : Optional.ofNullable(lines.lists.get(lot))
                            .map(this::rosterOf)
                            .orElse(common);
            Map<Integer, BadInputException> doubted = new TreeMap<>();
            IntStream.range(0, rows.size())
                    .filter(i -> doubts.containsKey(rows.get(i)))
                    .forEach(i -> doubted.put(i + 1, doubts.get(rows.get(i))));
            // A remark goes with the first lot that has a row below it.
            Map<Long, String> above = remarks.headMap(
                    problems.size() == lots.size() - 1
                            ? Long.MAX_VALUE
                            : rows.get(rows.size() - 1).line());
            problems.add(new TypedProblem(
                    lot(rows, columns, roster, fake), roster.assumed(), List.copyOf(above.values()), doubted));
            above.clear();
        });
        return problems;
    }

    private CoinProblem lot(List<Written> rows, LabColumns columns, Roster roster, Fake fake) {
        CoinProblem.Builder problem = begin(roster, fake);
        checkSize(roster, rows);
        for (Written written : rows) {
            input.doAt(written.line(), () -> {
                List<String> cells = cellsOf(written, columns.table());
                Row row = columns.table().row(cells);
                problem.weighing(
                        roster.names().pan(row.left()),
                        roster.names().pan(row.right()),
                        row.result(),
                        columns.id(cells),
                        columns.notes(cells));
            });
        }
        uses.voidings().forEach(each -> problem.voidIf(each.note(), each.text()));
        Optional.ofNullable(uses.by()).filter(any -> !rows.isEmpty()).ifPresent(problem::by);
        return problem.build();
    }

    private static List<String> cellsOf(Written row, Table table) {
        return table.cells(row.text())
                .orElseThrow(() -> new BadInputException(
                        "a quoted cell is not closed; expected a quote and then the separator at its end"));
    }

    private List<Written> weighingsIn(Table layout, Remarks remarks) {
        lines.typed.forEach(title -> input.doAt(title.line(), () -> remarks.requireTitle(title.text(), layout)));
        // Where every weighing begins with #, those are labels: nobody turns a whole table into comments.
        boolean labelled = layout.beginsWithLabel()
                && lines.rows.stream().allMatch(row -> row.text().stripLeading().startsWith("#"));
        return without(lines.rows, text -> {
            if (!SortedLines.beginsWithHash(text)) {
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
}
