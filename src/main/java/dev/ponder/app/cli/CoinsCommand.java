package dev.ponder.app.cli;

import dev.ponder.coins.CoinProblem;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.fakes.FakesProblem;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.packs.coins.LabReport;
import dev.ponder.internal.packs.coins.notation.TypedProblem;
import dev.ponder.internal.packs.fakes.FakesJson;
import dev.ponder.internal.packs.fakes.FakesPack;
import dev.ponder.internal.render.Format;
import dev.ponder.internal.run.Givens;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "coins")
final class CoinsCommand implements Callable<Integer> {
    private static final String ASSUMED = "The coins are taken to be A to L; --coins names others.";

    @ParentCommand
    private PonderCommand shared;

    @Parameters(arity = "0..1", paramLabel = "FILE")
    private @Nullable String file;

    @Mixin
    private CoinOptions options;

    @Mixin
    private LabOptions lab;

    @Option(names = "--next", order = 7)
    private boolean next;

    @Option(names = "--interactive", order = 8)
    private boolean interactive;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.printer(Format.TEXT);
        List<TypedProblem> lots = read();
        Givens with = lab.givens(shared.terminal, () -> pack().rules().facts());
        if (interactive) {
            if (lots.size() > 1) {
                throw new BadInputException("--interactive guides one search, and there are " + lots.size()
                        + " lots; expected a file of one");
            }
            printer.print(Explanation.of(guide(lots.get(0), with, printer)));
            return Exit.OK;
        }
        for (TypedProblem typed : lots) {
            Decision decision = decide(typed.problem(), with, next);
            typed.requireNoGuessIn(decision);
            Explanation explanation = Explanation.of(decision);
            if (typed.coinsAssumed()) {

                explanation = explanation.withNote(ASSUMED);
            }
            if (typed.problem().weighings().isEmpty() && !next) {
                explanation = explanation.withNote("The input has no weighings.");
            }
            for (String remark : typed.remarks()) {
                explanation = explanation.withNote(remark);
            }
            printer.print(explanation);
            if (printer.isJson()) {
                typed.remarks().forEach(remark -> shared.terminal.err.println("ponder: " + remark));
            }
        }
        return Exit.OK;
    }

    private LoadedPack pack() {
        return shared.reasoner().catalog().pack(options.usesFakes() ? "fakes" : "coins");
    }

    private Decision decide(CoinProblem problem, Givens with, boolean advise) {
        Reasoner reasoner = shared.reasoner();

        if (!options.usesFakes()) {
            return reasoner.decide(CoinPack.INSTANCE, new CoinPack.Question(problem, advise), with)
                    .decision();
        }
        FakesProblem fakes =
                FakesJson.withOptions(problem, Field.root(options.fakesFields(problem.coins()), "the options"));
        return reasoner.decide(FakesPack.INSTANCE, new FakesPack.Question(fakes, advise), with)
                .decision();
    }

    private List<TypedProblem> read() throws IOException {
        List<String> coins = options.coins();
        if (interactive && "-".equals(file)) {
            throw new BadInputException(
                    "--interactive reads its replies from standard input; expected a FILE of weighings, or none");
        }
        if (options.usesFakes()) {
            FakesPack.requireNoRulesLeftBehind(pack().folders());
        }
        String source = file == null ? "-" : file;
        try (InputStream in =
                interactive && file == null ? InputStream.nullInputStream() : shared.terminal.open(source)) {
            return TypedProblem.readLots(
                    shared.terminal.lines(source, in),
                    coins,
                    options.fake,
                    TypedProblem.OPTION_OR_LINE,
                    lab.uses(column -> LabReport.readBy(pack().source()).test(column)));
        }
    }

    /** Beside JSON or a picture, the dialogue is not a result, and goes to standard error. */
    private Decision guide(TypedProblem typed, Givens with, Printer printer) {
        Consumer<String> say = line -> {
            if (printer.isText()) {
                printer.printLine(Words.printable(line));
            } else {
                shared.terminal.err.println(Words.printable(line));
            }
        };
        if (typed.coinsAssumed()) {
            say.accept(ASSUMED);
        }
        typed.requireNoGuessIn(decide(typed.problem(), with, false));
        typed.remarks().forEach(say);
        Supplier<Lines> replies = () -> shared.terminal.lines("-", shared.terminal.open("-"));
        return new GuidedSearch(problem -> decide(problem, with, true), replies, say).from(typed.problem());
    }
}
