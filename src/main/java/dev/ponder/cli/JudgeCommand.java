package dev.ponder.cli;

import dev.ponder.Ponder;
import dev.ponder.batch.Batch;
import dev.ponder.judge.Judge;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "judge",
        description = {
            "Read an online judge's input, and print its exact output.",
            "  poj1013   Counterfeit Dollar: a count of cases, then three weighings for each",
            "  poj1029   False coin: N K, then K weighings of numbered coins",
            "  uva665    False coin, with a count of cases first",
            "  hdu1495   Share the cola: lines S N M, up to 0 0 0",
            "  poj3414   Pots: A B C, for C in either pot",
            "  uva571    Jugs: lines Ca Cb N, for N in jug B",
            "  uva10603  Fill: a count of cases, then lines a b c d",
            ""
        },
        footer = {
            "  printf '1\\nABCD EFGH even\\nABCI EFJK up\\nABIJ EFGH even\\n' | ponder judge poj1013",
            "  printf '7 4 3\\n4 1 3\\n0 0 0\\n' | ponder judge hdu1495"
        })
final class JudgeCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Parameters(index = "0", paramLabel = "FORMAT", description = "One of the formats above.")
    private String format = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = "The cases (default: standard input).")
    private String file = "-";

    @Override
    public Integer call() throws IOException {
        Judge judge = Judge.named(format);
        Printer printer = shared.printer(Format.TEXT);
        Batch batch = shared.batch();
        try (InputStream in = shared.terminal().open(file, batch::catchUp)) {
            Ponder ponder = shared.ponder();
            // Rules that do not compile are not the fault of the first case.
            ponder.rules(judge.pack());
            batch.run(() -> judge.read(
                    shared.terminal().lines(file, in),
                    next -> batch.add(
                            () -> prepare(next.decideWith(ponder), printer),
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
