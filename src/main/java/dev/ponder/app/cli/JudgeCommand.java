package dev.ponder.app.cli;

import dev.ponder.app.judge.Judge;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.render.Format;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "judge")
final class JudgeCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Parameters(index = "0", paramLabel = "FORMAT")
    private String format = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE")
    private String file = "-";

    @Override
    public Integer call() throws IOException {
        Judge judge = Judge.named(format);
        Printer printer = shared.printer(Format.TEXT);
        Batch batch = shared.batch();
        try (InputStream in = shared.terminal.open(file, batch::catchUp)) {
            Reasoner reasoner = shared.reasoner();
            // Rules that do not compile are not the fault of the first case.
            reasoner.rules(judge.pack());
            batch.run(() -> judge.read(
                    shared.terminal.lines(file, in),
                    next -> batch.add(
                            () -> prepare(next.decideWith(reasoner), printer),
                            printing -> printing.get().run())));
        }
        return Exit.OK;
    }

    private Runnable prepare(Judge.Ruling ruling, Printer printer) {
        if (shared.wantsDecisions()) {
            return printer.prepare(ruling.decided().decision());
        }
        String output = ruling.output();
        return () -> printer.printLine(output);
    }
}
