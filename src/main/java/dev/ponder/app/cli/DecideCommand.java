package dev.ponder.app.cli;

import dev.ponder.app.sheets.AnswerTable;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.packs.own.DeductionPack;
import dev.ponder.internal.render.Format;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Mixin
    private ProblemOptions input;

    private int exit = Exit.OK;
    private long count;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.wantsCsv ? null : shared.printer(Format.JSON);
        Batch batch = shared.batch();
        try (InputStream in = shared.terminal.open(file, batch::catchUp)) {
            Reasoner reasoner = verify ? shared.reasoner().refereed() : shared.reasoner();
            // Rules that do not compile are one error, not one for each problem.
            reasoner.rules(pack);
            LoadedPack rules = reasoner.catalog().pack(pack);
            Output output = printer != null ? new Decisions(printer) : new Csv(answerTableOf(rules), shared.terminal);
            input.read(
                    file,
                    in,
                    shared.terminal,
                    rules,
                    problems -> batch.run(() -> {
                        output.begin();
                        problems.forEach(problem -> {
                            long row = ++count;
                            batch.add(
                                    () -> output.prepare(row, reasoner.decide(pack, problem)),
                                    printing -> print(row, problem, printing, output));
                        });
                    }));
        }
        return exit;
    }

    private static AnswerTable answerTableOf(LoadedPack rules) {
        if (!(rules.pack() instanceof DeductionPack)) {
            throw new BadInputException("the answers of " + Words.quote(rules.name())
                    + " are not facts, and make no table; expected --format json");
        }
        return new AnswerTable(rules.rules().answerClasses());
    }

    private void print(long row, ProblemText problem, Supplier<Runnable> printing, Output output) {
        try {
            printing.get().run();
        } catch (PonderException e) {
            exit = Math.max(exit, output.printError(row, e));
        } catch (VirtualMachineError e) {
            exit = output.printError(
                    row,
                    FullHeap.limitIn(e).orElseThrow(() -> e).at(problem.place().apply(1)));
        }
    }

    /** As {@link Printer}, for problems that are counted from 1. */
    private interface Output {
        default void begin() {}

        Runnable prepare(long row, Decision decision);

        int printError(long row, PonderException error);
    }

    private record Decisions(Printer printer) implements Output {
        @Override
        public Runnable prepare(long row, Decision decision) {
            return printer.prepare(decision);
        }

        @Override
        public int printError(long row, PonderException error) {
            return printer.printError(error);
        }
    }

    private record Csv(AnswerTable table, Terminal terminal) implements Output {
        @Override
        public void begin() {
            print(table.header());
        }

        @Override
        public Runnable prepare(long row, Decision decision) {
            List<String> lines = table.linesOf(row, decision.answer());
            return () -> lines.forEach(this::print);
        }

        @Override
        public int printError(long row, PonderException error) {
            print(table.errorOf(row, String.valueOf(error.getMessage())));
            return terminal.report(error);
        }

        private void print(String line) {
            Uncheck.run(() -> terminal.out.append(line).append('\n'));
        }
    }
}
