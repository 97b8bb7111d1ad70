package dev.ponder.app.cli;

import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.packs.coins.notation.TypedProblem;
import dev.ponder.internal.render.Format;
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

    @Option(names = "--next", order = 3)
    private boolean next;

    @Option(names = "--interactive", order = 4)
    private boolean interactive;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.printer(Format.TEXT);
        TypedProblem typed = read();
        if (interactive) {
            printer.print(Explanation.of(guide(typed, printer).decision()));
            return Exit.OK;
        }
        Solution<?> decided = next
                ? CoinPack.advise(shared.reasoner(), typed.problem())
                : CoinPack.decide(shared.reasoner(), typed.problem());
        Explanation explanation = Explanation.of(decided.decision());
        if (typed.coinsAssumed()) {
            explanation = explanation.withNote(ASSUMED);
        }
        if (typed.problem().weighings().isEmpty() && !next) {
            explanation = explanation.withNote("The input has no weighings.");
        }
        printer.print(explanation);
        return Exit.OK;
    }

    private TypedProblem read() throws IOException {
        List<String> coins = options.coins();
        if (interactive && "-".equals(file)) {
            throw new BadInputException(
                    "--interactive reads its replies from standard input; expected a FILE of weighings, or none");
        }
        String source = file == null ? "-" : file;
        try (InputStream in =
                interactive && file == null ? InputStream.nullInputStream() : shared.terminal.open(source)) {
            return TypedProblem.read(
                    shared.terminal.lines(source, in), coins, options.fake, TypedProblem.OPTION_OR_LINE);
        }
    }

    /** Beside JSON or a picture, the dialogue is not a result, and goes to standard error. */
    private Solution<?> guide(TypedProblem typed, Printer printer) {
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
        Supplier<Lines> replies = () -> shared.terminal.lines("-", shared.terminal.open("-"));
        return new GuidedSearch(shared.reasoner(), replies, say).from(typed.problem());
    }
}
