package dev.ponder.cli;

import dev.ponder.Ponder;
import dev.ponder.batch.Batch;
import dev.ponder.error.PonderException;
import dev.ponder.json.ProblemBatch;
import dev.ponder.json.ProblemText;
import dev.ponder.limits.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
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

    private int exit = Exit.OK;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.printer(Format.JSON);
        Batch batch = shared.batch();
        try (InputStream in = shared.terminal().open(file, batch::catchUp)) {
            Ponder ponder = shared.ponder();
            // Rules that do not compile are one error, not one for each problem.
            ponder.rules(pack);
            ProblemBatch problems = new ProblemBatch(shared.terminal().lines(file, in));
            batch.run(() -> Stream.generate(problems::next)
                    .takeWhile(Objects::nonNull)
                    .forEach(problem -> batch.add(
                            () -> printer.prepare(ponder.decide(pack, problem)),
                            printing -> print(problem, printing, printer))));
        }
        return exit;
    }

    private void print(ProblemText problem, Supplier<Runnable> printing, Printer printer) {
        try {
            printing.get().run();
        } catch (PonderException e) {
            exit = Math.max(exit, printer.printError(e));
        } catch (OutOfMemoryError e) {
            exit = printer.printError(Budget.outOfMemory(e).at(problem.place().apply(1)));
        }
    }
}
