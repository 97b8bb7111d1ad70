package dev.ponder.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.coins.Voiding;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.codec.FactReader;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.packs.coins.notation.ColumnUses;
import dev.ponder.internal.run.Givens;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a table's further columns are for, and what else the rules are to know. */
final class LabOptions {
    @Option(names = "--id", order = 10, paramLabel = "COLUMN")
    private @Nullable String id;

    @Option(names = "--by", order = 11, paramLabel = "COLUMN")
    private @Nullable String by;

    @Option(names = "--void", order = 12, paramLabel = "COLUMN=TEXT")
    private List<String> voidings = new ArrayList<>();

    @Option(names = "--ignore", order = 13, paramLabel = "COLUMN")
    private List<String> ignored = new ArrayList<>();

    @Option(names = "--with", order = 14, paramLabel = "FILE")
    private @Nullable String with;

    ColumnUses uses(Predicate<String> readByRules) {
        return new ColumnUses(id, by, voidings.stream().map(LabOptions::voiding).toList(), ignored, readByRules, true);
    }

    private static Voiding voiding(String written) {
        List<String> parts = List.of(written.split("=", 2));
        if (parts.size() < 2 || parts.stream().anyMatch(String::isBlank)) {
            throw new BadInputException(
                    "--void is " + Words.quote(written) + "; expected a column and its text, such as status=VOID");
        }
        return new Voiding(parts.get(0), parts.get(1));
    }

    /** Returns what {@code --with} brings for the user's rules. A mistake in its facts is one error, at its own line. */
    Givens givens(Terminal terminal, Supplier<FactReader> facts) throws IOException {
        return with == null
                ? Givens.of(List.of())
                : ProblemOptions.onlyProblemIn(with, terminal).read(problem -> {
                    List<JsonNode> brought = problem.withoutNulls().only("facts", "asOf").get("facts").items().stream()
                            .map(Field::object)
                            .toList();
                    facts.get().create(brought);
                    return Givens.of(brought, problem);
                });
    }
}
