package dev.ponder.app.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.app.sheets.CaseTable;
import dev.ponder.app.sheets.CellValues;
import dev.ponder.app.sheets.Dates;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.codec.FactReader;
import dev.ponder.internal.io.ProblemBatch;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a FILE of problems is read: as JSON or, with {@code --each}, as a table. */
final class ProblemOptions {
    @Option(names = "--each", order = 10, paramLabel = "TYPE")
    private @Nullable String type;

    @Option(names = "--with", order = 11, paramLabel = "FILE")
    private @Nullable String shared;

    @Option(names = "--decimal", order = 12, paramLabel = "MARK")
    private @Nullable String decimal;

    @Option(names = "--dates", order = 13, paramLabel = "ORDER")
    private Dates.@Nullable Order dates;

    @Option(names = "--sheet", order = 14, paramLabel = "NAME")
    private @Nullable String sheet;

    boolean wantsTable() {
        return type != null;
    }

    /** Hands over the problems, which are read as they are asked for. */
    void read(String file, InputStream in, Terminal terminal, LoadedPack pack, Consumer<Stream<ProblemText>> taker)
            throws IOException {
        if (type == null) {
            if (shared != null
                    || decimal != null
                    || dates != null
                    || sheet != null
                    || file.matches("(?is).*\\.([ct]sv|xlsx?)")) {
                throw new BadInputException(
                        Terminal.nameOf(file) + ": a table needs the type of its rows; expected --each TYPE");
            }
            taker.accept(new ProblemBatch(terminal.lines(file, in)).all());
            return;
        }
        if (decimal != null && !decimal.matches("[.,]")) {
            throw new BadInputException("--decimal is " + Words.quote(decimal) + "; expected . or ,");
        }
        if (file.matches("(?is).*\\.(xls|xlsb|ods|numbers)")) {
            throw new BadInputException(file + ": this form is not read; expected it saved as .xlsx or CSV");
        }
        FactReader facts = pack.rules().facts();
        CaseTable.Reading reading = CaseTable.Reading.of(
                Field.root(TextNode.valueOf(type), "--each"),
                facts,
                sharedProblem(terminal, facts),
                new CellValues(decimal == null ? null : decimal.charAt(0), dates));
        try (CaseTable table = file.matches("(?is).*\\.xls[xm]")
                ? CaseTable.ofWorkbook(file, sheet, reading)
                : CaseTable.ofCsv(terminal.lines(file, in), reading)) {
            taker.accept(table.all());
        }
    }

    /** A mistake in its facts is one error, and not one for each row. */
    private ObjectNode sharedProblem(Terminal terminal, FactReader facts) throws IOException {
        if (shared == null) {
            return Json.object();
        }
        return onlyProblemIn(shared, terminal).read(problem -> {
            facts.create(problem.get("facts").items().stream().map(Field::node).toList());
            return (ObjectNode) problem.object();
        });
    }

    static ProblemText onlyProblemIn(String file, Terminal terminal) throws IOException {
        try (InputStream in = terminal.open(file)) {
            List<ProblemText> problems =
                    new ProblemBatch(terminal.lines(file, in)).all().limit(2).toList();
            if (problems.size() != 1) {
                throw new BadInputException(Terminal.nameOf(file) + ": expected one JSON problem after --with");
            }
            return problems.get(0);
        }
    }
}
