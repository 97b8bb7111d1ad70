package dev.ponder.app.cli;

import dev.ponder.error.PonderException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.ProblemBatch;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.render.Format;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "decide")
final class DecideCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Parameters(index = "0", paramLabel = "PACK")
    private String pack = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE")
    private String file = "-";

    @Option(names = "--verify", order = 1)
    private boolean verify;

    private int exit = Exit.OK;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.printer(Format.JSON);
        Batch batch = shared.batch();
        try (InputStream in = shared.terminal.open(file, batch::catchUp)) {
            Reasoner reasoner = verify ? shared.reasoner().refereed() : shared.reasoner();
            // Rules that do not compile are one error, not one for each problem.
            reasoner.rules(pack);
            ProblemBatch problems = new ProblemBatch(shared.terminal.lines(file, in));
            batch.run(() -> problems.all()
                    .forEach(problem -> batch.add(
                            () -> printer.prepare(reasoner.decide(pack, problem)),
                            printing -> print(problem, printing, printer))));
        }
        return exit;
    }

    private void print(ProblemText problem, Supplier<Runnable> printing, Printer printer) {
        try {
            printing.get().run();
        } catch (PonderException e) {
            exit = Math.max(exit, printer.printError(e));
        } catch (VirtualMachineError e) {
            exit = printer.printError(
                    FullHeap.limitIn(e).orElseThrow(() -> e).at(problem.place().apply(1)));
        }
    }
}
