package dev.ponder.cli;

import dev.ponder.Ponder;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.json.ProblemBatch;
import dev.ponder.json.ProblemText;
import dev.ponder.limits.Budget;
import dev.ponder.text.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "decide",
        description = {
            "Decide JSON problems, and print each decision with its proof on a line.",
            "A problem that cannot be decided gets an error in its place, and the batch goes on.",
            ""
        },
        footer = {
            "  echo '{\"weighings\":[{\"left\":[\"A\"],\"right\":[\"B\"],\"result\":\"up\"}]}' | ponder decide coins",
            "  ponder decide pouring problems.jsonl > decisions.jsonl"
        })
final class DecideCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Parameters(index = "0", paramLabel = "PACK", description = "coins, pouring, or a pack that --rules adds.")
    private String pack = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "One problem, or one a line (default: standard input).")
    private String file = "-";

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.printer(Format.JSON);
        try (InputStream in = shared.terminal().open(file)) {
            Ponder ponder = shared.ponder();
            // Rules that do not compile are one error, not one for each problem.
            ponder.rules(pack);
            ProblemBatch batch = new ProblemBatch(new Lines(Terminal.nameOf(file), in));
            int exit = Exit.OK;
            for (ProblemText problem = batch.next(); problem != null; problem = batch.next()) {
                try {
                    printer.print(Explanation.of(ponder.decide(pack, problem)));
                } catch (PonderException e) {
                    exit = Math.max(exit, printer.printError(e));
                } catch (OutOfMemoryError e) {
                    exit = printer.printError(
                            Budget.outOfMemory(e).at(problem.place().apply(1)));
                }
            }
            return exit;
        }
    }
}
