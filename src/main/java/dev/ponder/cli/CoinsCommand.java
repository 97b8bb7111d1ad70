package dev.ponder.cli;

import dev.ponder.coins.Fake;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.notation.CoinList;
import dev.ponder.notation.TypedProblem;
import dev.ponder.text.Lines;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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
            "  ponder coins weighings.csv --coins 1-9 --fake light"
        })
final class CoinsCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The weighings (default: standard input).")
    private String file = "-";

    @Option(
            names = "--coins",
            order = 1,
            paramLabel = "LIST",
            description = "The coins: A-L (default), 1-100 or a,b,c.")
    private @Nullable String coins;

    @Option(names = "--fake", order = 2, paramLabel = "light|heavy", description = "The false coin's weight, if known.")
    private Fake fake = Fake.EITHER;

    @Override
    public Integer call() throws IOException {
        List<String> named = namedCoins();
        TypedProblem typed;
        try (InputStream in = shared.terminal().open(file)) {
            typed = TypedProblem.read(new Lines(Terminal.nameOf(file), in), named, fake);
        }
        Explanation explanation =
                Explanation.of(shared.ponder().decide(typed.problem()).decision());
        if (typed.coinsAssumed()) {
            explanation = explanation.withNote("The coins are taken to be A to L; --coins names others.");
        }
        if (typed.problem().weighings().isEmpty()) {
            explanation = explanation.withNote("The input has no weighings.");
        }
        shared.printer(Format.TEXT).print(explanation);
        return Exit.OK;
    }

    private @Nullable List<String> namedCoins() {
        try {
            return coins == null ? null : CoinList.parse(coins);
        } catch (PonderException e) {
            throw e.at("--coins");
        }
    }
}
