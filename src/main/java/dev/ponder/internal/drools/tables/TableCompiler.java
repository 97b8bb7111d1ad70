package dev.ponder.internal.drools.tables;

import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Sheet;
import dev.ponder.internal.model.TableMap;
import dev.ponder.internal.model.TableMap.Origin;
import dev.ponder.internal.model.TableRow;
import dev.ponder.internal.model.TableRow.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.drools.decisiontable.parser.DefaultRuleSheetListener;
import org.drools.decisiontable.parser.RuleSheetParserUtil;
import org.drools.template.model.DRLOutput;
import org.drools.template.model.Rule;

/** Has Drools make DRL of a decision table. Each cell's code is then put on a line of its own, so that a line leads back to one cell. */
public final class TableCompiler {
    private static final Pattern SETTING = Pattern.compile(
            "(?i)\\s*(ruleset|import|variables|functions|queries|declare|sequential\\w*|dialect|notes?)\\s*");
    private static final Pattern CELL = Pattern.compile(",? (?:in|at) cells? \\[?([A-Z]{1,3}\\d+)]?");

    private final String path;
    private final Sheet whole;
    private final Sheet sheet;
    private final Consumer<Mistake> mistakes;
    private final NavigableMap<Integer, Integer> heads = new TreeMap<>();
    private final StringBuilder drl = new StringBuilder();
    private final List<Origin> lines = new ArrayList<>();
    private int row;
    private int column;

    public TableCompiler(String path, Sheet sheet, Consumer<Mistake> mistakes) {
        this.path = path;
        this.whole = sheet;
        this.sheet = sheet.withoutRowsOff();
        this.mistakes = mistakes;
    }

    /** After a mistake, what it returns is of no use. */
    public RuleFile toDrl() {
        DefaultRuleSheetListener drools = new DefaultRuleSheetListener() {
            @Override
            protected void preInitRuleTable(int head, int first, String title) {
                heads.put(head, first);
            }
        };
        try {
            for (row = 0; row < sheet.rows().size(); row++) {
                drools.newRow(row, sheet.rows().get(row).size());
                for (column = 0; column < sheet.rows().get(row).size(); column++) {
                    drools.newCell(
                            row,
                            column,
                            sheet.at(row, column).text(),
                            sheet.at(row, column).mergedFrom());
                }
            }
            row = 0;
            column = 0;
            drools.finishSheet();
            write(drools);
        } catch (RuntimeException e) {
            refuse(String.valueOf(e.getMessage()));
        }
        lines.add(new Origin(0, 0, null, null));
        return new RuleFile(path, drl.toString(), new TableMap(whole, lines));
    }

    /** Once all the cells have been read, only Drools' own words say which it means. */
    private void refuse(String complaint) {
        Matcher named = CELL.matcher(complaint);
        if (row == 0 && column == 0 && named.find()) {
            row = Integer.parseInt(named.group(1).replaceAll("\\D", "")) - 1;
            column = IntStream.iterate(0, i -> i + 1)
                    .filter(i -> Sheet.cellName(row, i).equals(named.group(1)))
                    .findFirst()
                    .orElseThrow();
        }
        mistakes.accept(TableMap.mistake(
                path,
                sheet,
                row,
                column,
                heads.isEmpty()
                        ? "there is no table here; expected a cell that begins with RuleTable"
                        : "Drools cannot take this cell: " + StringUtils.normalizeSpace(complaint)));
    }

    private void write(DefaultRuleSheetListener drools) {
        var rules = drools.getRuleSet();
        List<Rule> rows = List.copyOf(rules.getRules());
        String all = rendered(rules::renderDRL);
        int preamble = all.length()
                - rows.stream()
                        .mapToInt(rule -> rendered(rule::renderDRL).length())
                        .sum();
        all.substring(0, preamble).lines().forEach(line -> add(line, settingOf(line)));
        boolean escapes = RuleSheetParserUtil.isStringMeaningTrue(
                drools.getProperties().getSingleProperty(DefaultRuleSheetListener.ESCAPE_QUOTES_FLAG, "true"));
        List<Integer> off = whole.rowsOff();
        heads.forEach((head, first) -> {
            TableRows table = new TableRows(sheet, head, first, escapes);
            int end = Objects.requireNonNullElse(heads.higherKey(head), Integer.MAX_VALUE);
            requireLabels(table);
            int last = head;
            for (Rule rule : rows) {
                int number = rule.getSpreadsheetRowNumber();
                if (number - 1 > head && number - 1 < end) {
                    last = number - 1;
                    if (!off.contains(number)) {
                        add(rendered(rule::renderDRL), table.read(last), first);
                    }
                }
            }
            IntStream.range(last + 1, Math.min(end, sheet.rows().size()))
                    .forEach(after -> requireNoRuleIn(after, table));
        });
    }

    private static String rendered(Consumer<DRLOutput> part) {
        DRLOutput out = new DRLOutput();
        part.accept(out);
        return out.getDRL();
    }

    /** Finds the cell outside the tables that a line of imports, types or functions came from. */
    private Origin settingOf(String line) {
        String words = line.strip()
                .replaceFirst("^(import|global|package|dialect) ", "")
                .replaceAll("^\"|[;\"]$", "");
        Origin before = lines.isEmpty() ? new Origin(0, 0, null, null) : lines.get(lines.size() - 1);
        if (line.isBlank()
                || (line.strip().equals(words)
                        && sheet.at(before.row(), before.column()).text().contains(words))) {
            return before;
        }
        for (int r = 0; r < sheet.rows().size(); r++) {
            List<Sheet.Cell> cells = sheet.rows().get(r);
            for (int c = 1; c < cells.size(); c++) {
                if (SETTING.matcher(cells.get(c - 1).text()).matches()
                        && cells.get(c).text().contains(words)) {
                    return new Origin(r, c, null, null);
                }
            }
        }
        return before;
    }

    private void add(String text, Origin origin) {
        for (String line : text.split("\r\n|[\r\n]", -1)) {
            drl.append(line).append('\n');
            lines.add(origin);
        }
    }

    /** What stands between two cells' code goes with the second, but for a comma or a bracket that ends the first. */
    private void add(String rule, TableRow source, int first) {
        requireMarkable(source);
        int at = source.number() - 1;
        int from = rule.indexOf("\twhen\n");
        for (String line : rule.substring(0, from)
                .lines()
                .filter(each -> !each.startsWith("//"))
                .toList()) {
            String keyword = line.strip()
                    .replace("-", "")
                    .replaceFirst("^rule ", "name ")
                    .replaceFirst("^@", "metadata ")
                    .split(" ", 2)[0];
            add(
                    line,
                    new Origin(
                            at,
                            source.all(Kind.OTHER).stream()
                                    .filter(entry -> entry.code().equals(keyword))
                                    .mapToInt(entry -> entry.column().index())
                                    .findFirst()
                                    .orElse(first),
                            source,
                            null));
        }
        Origin origin = new Origin(at, first, source, null);
        int cursor = from;
        for (TableRow.Entry entry : Stream.concat(source.all(Kind.CONDITION).stream(), source.all(Kind.ACTION).stream())
                .toList()) {
            Matcher code = Pattern.compile("(?<=[\\s(\\[])" + Pattern.quote(entry.code()) + "(?=[\\s,)\\]])")
                    .matcher(rule);
            if (code.find(cursor)) {
                int lineStart = rule.lastIndexOf('\n', code.start()) + 1;
                int cut = lineStart >= cursor ? lineStart : code.start();
                add(rule.substring(from, cut).stripTrailing(), origin);
                origin = new Origin(at, entry.column().index(), source, entry);
                from = cut;
                cursor = code.end();
            }
        }
        add(rule.substring(from).stripTrailing(), origin);
    }

    private void requireLabels(TableRows table) {
        table.columns.stream()
                .filter(each -> each.kind() == Kind.ACTION && NumberUtils.isParsable(each.label()))
                .limit(1)
                .forEach(
                        each -> mistakes.accept(
                                TableMap.mistake(
                                        path,
                                        sheet,
                                        each.head() + TableRow.Column.LABEL_ROW,
                                        each.index(),
                                        "Drools takes this row for the labels, and makes no rule of it; expected a row of labels under the templates")));
    }

    /** Drools compares a template that has no place for the cell with that cell, even if it is a comparison already. */
    private void requireMarkable(TableRow source) {
        source.all(Kind.CONDITION).stream()
                .filter(entry -> entry.code().startsWith(entry.column().template() + " == \"")
                        && entry.column().template().matches("(?s).*([<>]|[=!]=).*")
                        && !entry.value().matches("(?i)true|false"))
                .forEach(
                        entry -> mistakes.accept(
                                TableMap.mistake(
                                        path,
                                        sheet,
                                        entry.column().head() + TableRow.Column.TEMPLATE_ROW,
                                        entry.column().index(),
                                        "this test would be compared with each cell below it; expected $param in it or, for a column of marks such as X, a ? at its end")));
    }

    /** An empty row ends a table, and Drools passes over the rows after it in silence. */
    private void requireNoRuleIn(int after, TableRows table) {
        List<TableRow.Column> filled = table.columns.stream()
                .filter(each -> !sheet.at(after, each.index()).text().isBlank()
                        && sheet.at(after, each.index()).mergedFrom() < 0)
                .toList();
        boolean tests = filled.stream().anyMatch(each -> each.kind() == Kind.CONDITION);
        if (filled.stream()
                        .anyMatch(each -> each.kind() == Kind.ACTION
                                && (tests
                                        || NumberUtils.isParsable(
                                                sheet.at(after, each.index()).text())))
                && sheet.rows().get(after).stream()
                        .noneMatch(cell -> SETTING.matcher(cell.text()).matches())) {
            mistakes.accept(
                    TableMap.mistake(
                            path,
                            sheet,
                            after,
                            filled.get(0).index(),
                            "an empty row has ended the table, so this row would be left out; expected no empty row above it, or it on another sheet"));
        }
    }
}
