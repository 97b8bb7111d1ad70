package dev.ponder.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.SavedDecisions;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import picocli.CommandLine.Parameters;

/** Does the same work on each decision in a file. One that fails is reported, and the others are still done. */
final class SavedBatch {
    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "One decision, or one a line (default: standard input).")
    private String file = "-";

    /**
     * Returns the gravest exit code met.
     *
     * @param work takes a decision's line and its JSON, and returns an exit code
     */
    int read(Terminal terminal, ToIntBiFunction<Long, JsonNode> work) throws IOException {
        String source = Terminal.nameOf(file);
        Set<Integer> exits = new HashSet<>();
        try (InputStream in = terminal.open(file)) {
            SavedDecisions.forEach(source, in, (line, saved) -> {
                try {
                    exits.add(work.applyAsInt(line, saved));
                } catch (PonderException e) {
                    exits.add(terminal.report(e.at(source + ", line " + line)));
                }
            });
        } catch (BadInputException e) {
            exits.add(terminal.report(e));
        }
        return Exit.gravest(exits);
    }
}
