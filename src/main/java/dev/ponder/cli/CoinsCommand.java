package dev.ponder.cli;

import dev.ponder.Decided;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.notation.TypedProblem;
import dev.ponder.text.Lines;
import dev.ponder.text.Words;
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

@Command(
        name = "coins",
        description = {
            "Find the counterfeit coin from some weighings.",
            "Write one weighing a line, in any of these forms. Up and down say what the right pan did.",
            "  ABCD EFGH even     1,2,3 4,5,6 down     1 2 3 vs 4 5 6 up     ABCD < EFGH",
            "A table with the columns left, right and result will do as well.",
            ""
        },
        footer = {
            "  printf 'ABCD EFGH even\\nABCI EFJK up\\nABIJ EFGH even\\n' | ponder coins --explain",
            "  ponder coins weighings.csv --coins 1-9 --fake light",
            "  echo 'ABCD EFGH up' | ponder coins --next",
            "  ponder coins --interactive --coins 1-39"
        })
final class CoinsCommand implements Callable<Integer> {
    private static final String ASSUMED = "The coins are taken to be A to L; --coins names others.";

    @ParentCommand
    private PonderCommand shared;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The weighings (default: standard input).")
    private @Nullable String file;

    @Mixin
    private CoinOptions options;

    @Option(names = "--next", order = 3, description = "Say what to weigh next.")
    private boolean next;

    @Option(
            names = "--interactive",
            order = 4,
            description = "Propose each weighing and ask for its result, going on from any in FILE.")
    private boolean interactive;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.printer(Format.TEXT);
        TypedProblem typed = read();
        if (interactive) {
            printer.print(Explanation.of(guide(typed, printer).decision()));
            return Exit.OK;
        }
        Decided<?> decided =
                next ? shared.ponder().advise(typed.problem()) : shared.ponder().decide(typed.problem());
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
        try (InputStream in = interactive && file == null
                ? InputStream.nullInputStream()
                : shared.terminal().open(source)) {
            return TypedProblem.read(shared.terminal().lines(source, in), coins, options.fake());
        }
    }

    /** Beside JSON or a picture, the dialogue is not a result, and goes to standard error. */
    private Decided<?> guide(TypedProblem typed, Printer printer) {
        Consumer<String> say = line -> {
            if (printer.isText()) {
                printer.printLine(Words.printable(line));
            } else {
                shared.terminal().err().println(Words.printable(line));
            }
        };
        if (typed.coinsAssumed()) {
            say.accept(ASSUMED);
        }
        Supplier<Lines> replies =
                () -> shared.terminal().lines("-", shared.terminal().open("-"));
        return new GuidedSearch(shared.ponder(), replies, say).from(typed.problem());
    }
}
