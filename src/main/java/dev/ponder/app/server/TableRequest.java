package dev.ponder.app.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.sheets.Asker;
import dev.ponder.app.sheets.CaseTable;
import dev.ponder.app.sheets.CellValues;
import dev.ponder.app.sheets.Dates;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.run.LoadedRules;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Optional;

/** A table of cases as a request brings it, with what {@code decide --each} takes as options. */
final class TableRequest {
    private static final String NAME = "the table";
    private static final String ZIP = "PK\u0003\u0004";
    private static final String OLD_OFFICE = "\u00d0\u00cf\u0011\u00e0";

    private TableRequest() {}

    static CaseTable open(Field body, LoadedRules rules) {
        body.only("each", "table", "with", "decimal", "dates", "sheet", "encoding");
        CaseTable.Reading reading = CaseTable.Reading.of(
                body.get("each"),
                rules.facts(),
                body.get("with").or(Json.object(), shared -> sharedProblem(shared, rules)),
                new CellValues(
                        optional(body.get("decimal")).map(TableRequest::mark).orElse(null),
                        optional(body.get("dates"))
                                .map(order -> order.choice(Dates.Order.class))
                                .orElse(null),
                        Asker.REQUEST));
        byte[] bytes = bytesOf(body.get("table"));
        String start = new String(bytes, 0, Math.min(bytes.length, ZIP.length()), StandardCharsets.ISO_8859_1);
        if (start.equals(OLD_OFFICE)) {
            throw new BadInputException(
                    NAME + " is an .xls file, or has a password; expected it saved as .xlsx or CSV");
        }
        if (start.equals(ZIP)) {
            return CaseTable.ofWorkbook(
                    NAME, bytes, optional(body.get("sheet")).map(Field::text).orElse(null), reading);
        }
        Encoding encoding = new Encoding(
                body.get("encoding")
                        .or(
                                StandardCharsets.UTF_8,
                                name -> Encoding.named(name.text())
                                        .orElseThrow(() -> name.expected("a name such as windows-1252"))),
                "the setting \"encoding\", with the one that it is in");
        return CaseTable.ofCsv(new Lines(NAME, new ByteArrayInputStream(bytes), encoding), reading);
    }

    private static Optional<Field> optional(Field field) {
        return Optional.of(field).filter(Field::isPresent);
    }

    private static char mark(Field decimal) {
        if (!decimal.text().matches("[.,]")) {
            throw decimal.expected(". or ,");
        }
        return decimal.text().charAt(0);
    }

    private static byte[] bytesOf(Field table) {
        try {
            return Base64.getDecoder().decode(table.text().replaceAll("\\s", ""));
        } catch (IllegalArgumentException e) {
            throw table.error("is not Base64; expected the file's bytes in that form");
        }
    }

    /** A mistake in its facts is one error, and not one for each row. */
    private static ObjectNode sharedProblem(Field problem, LoadedRules rules) {
        rules.facts().create(problem.get("facts").or(List.of(), facts -> facts.list(Field::node)));
        return (ObjectNode) problem.object();
    }
}
