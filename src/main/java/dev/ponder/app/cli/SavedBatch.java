package dev.ponder.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.io.SavedDecisions;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;
import picocli.CommandLine.Parameters;

/** Does the same work on each decision in a file. One that fails is reported, and the others are still done. */
final class SavedBatch {
    @Parameters(arity = "0..1", paramLabel = "FILE")
    private String file = "-";

    /**
     * Returns the gravest exit code met.
     *
     * @param work takes a decision's line and its JSON, on any thread, and returns what prints the result and gives an
     *     exit code
     */
    int read(PonderCommand shared, BiFunction<Long, JsonNode, IntSupplier> work) throws IOException {
        Terminal terminal = shared.terminal;
        String source = Terminal.nameOf(file);
        Set<Integer> exits = new HashSet<>();
        Batch batch = shared.batch();
        try (InputStream in = terminal.open(file, batch::catchUp)) {
            Reader text = terminal.encoding().reader(in);
            batch.run(() -> SavedDecisions.forEach(
                    source,
                    text,
                    (line, saved) -> batch.add(() -> work.apply(line, saved), printing -> {
                        try {
                            exits.add(printing.get().getAsInt());
                        } catch (PonderException e) {
                            exits.add(terminal.report(e.at(place(line))));
                        }
                    })));
        } catch (BadInputException e) {
            exits.add(terminal.report(e));
        }
        return Exit.gravest(exits);
    }

    /** Returns the whole file. */
    String text(Terminal terminal) throws IOException {
        try (InputStream in = terminal.open(file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    String place(long line) {
        return Terminal.nameOf(file) + ", line " + line;
    }
}
