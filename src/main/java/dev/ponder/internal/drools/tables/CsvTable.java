package dev.ponder.internal.drools.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.model.Sheet;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.drools.decisiontable.parser.csv.CsvLineParser;
import org.drools.decisiontable.parser.csv.CsvParser;

/** A decision table as CSV. Drools' reader knows only commas and one line to a row, so it is handed the rest in those terms. */
public final class CsvTable {
    private static final String SEPARATORS = ",;\t|";
    private static final char LINE_BREAK = '\u001e';
    private static final String MERGED = "...";

    private CsvTable() {}

    /** The separator is the one that sets the most of a table's keywords apart. */
    public static Sheet read(String path, String text) {
        StringBuilder joined = new StringBuilder(text);
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            quoted ^= text.charAt(i) == '"';
            joined.setCharAt(i, quoted && text.charAt(i) == '\n' ? LINE_BREAK : text.charAt(i));
        }
        // Drools lets a line end a quote that is left open.
        byte[] bytes = (quoted ? text : joined.toString()).getBytes(UTF_8);
        String name = FilenameUtils.getName(path).replaceFirst("(?i)\\.drl\\.csv$", "");
        try {
            return SEPARATORS
                    .chars()
                    .mapToObj(separator -> read(name, bytes, String.valueOf((char) separator)))
                    .reduce((best, other) -> keywordsIn(other) > keywordsIn(best) ? other : best)
                    .orElseThrow();
        } catch (IllegalArgumentException e) {
            throw new RuleFailureException(path + ": " + e.getMessage(), e);
        }
    }

    private static long keywordsIn(Sheet sheet) {
        return sheet.rows().stream()
                .flatMap(List::stream)
                .filter(cell -> cell.text().matches("(?i)\\s*(condition|action|[ca]|ruleset)\\s*"))
                .count();
    }

    private static Sheet read(String name, byte[] bytes, String separator) {
        CellCollector cells = new CellCollector();
        UnaryOperator<String> swap = text -> StringUtils.replaceChars(text, separator + ",", "," + separator);
        new CsvParser(cells, new CsvLineParser() {
                    @Override
                    public List<String> parse(CharSequence line) {
                        return super.parse(swap.apply(line.toString())).stream()
                                .map(cell -> swap.apply(cell).replace(LINE_BREAK, '\n'))
                                .toList();
                    }
                })
                .parseFile(new ByteArrayInputStream(bytes));
        return cells.sheet(name);
    }

    public static String write(Sheet sheet) {
        return sheet.rows().stream()
                .map(row -> row.stream()
                        .map(cell -> cell.text() + (cell.mergedFrom() < 0 ? "" : MERGED))
                        .map(text -> StringUtils.containsAny(text, SEPARATORS + "\"\n")
                                ? '"' + text.replace("\"", "\"\"") + '"'
                                : text)
                        .collect(Collectors.joining(",", "", "\n")))
                .collect(Collectors.joining());
    }
}
