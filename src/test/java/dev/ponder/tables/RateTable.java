package dev.ponder.tables;

import dev.ponder.Ponder;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.Workbooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A pack {@code p} with one decision table, whose first rule is in row 8. */
record RateTable(Path folder) {
    static final String TYPES = OwnRules.HEADER
            + "declare Loan @given @answer score : int  grade : String  share : double  rate : double end\n";
    static final String HEAD = """
        RuleSet | p

        RuleTable Rate
        CONDITION | CONDITION | CONDITION | ACTION
        $loan : Loan | < | < | $loan
        score >= $param | score <= $param | grade | setRate( $param )
        Score from | Score up to | Grade | Rate
        """;

    /** Its rows 9 and 10 overlap, and so tell the sheet's order from that of the names. */
    static final String GRID = HEAD + """
        300 | 599 |   | 19.9
        600 |     |   | 6.5
        700 |     | A | 4.5
        """;

    RateTable with(String form, String grid) throws IOException {
        Fixtures.write(folder, "p/types.drl", TYPES);
        Workbooks.save(folder.resolve("p/rates.drl." + form), grid);
        return this;
    }

    static String loan(int score, String grade) {
        return Fixtures.quoted("{'facts':[{'type':'Loan','score':%d,'grade':'%s','share':0,'rate':0}]}")
                .formatted(score, grade);
    }

    Ponder load() {
        return Ponder.builder().rules(folder).lazily().build();
    }

    Outcome run(String input, String... command) {
        return Outcome.of(
                input,
                Stream.concat(Stream.of(command), Stream.of("--rules", folder.toString()))
                        .toArray(String[]::new));
    }
}
