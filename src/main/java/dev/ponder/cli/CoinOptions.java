package dev.ponder.cli;

import dev.ponder.coins.Fake;
import dev.ponder.error.PonderException;
import dev.ponder.notation.CoinList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which coins there are, and what is known of the false one. */
final class CoinOptions {
    @Option(
            names = "--coins",
            order = 1,
            paramLabel = "LIST",
            description = "The coins: A-L (default), 1-100 or a,b,c.")
    private @Nullable String coins;

    @Option(names = "--fake", order = 2, paramLabel = "light|heavy", description = "The false coin's weight, if known.")
    private Fake fake = Fake.EITHER;

    @Nullable
    List<String> coins() {
        try {
            return coins == null ? null : CoinList.parse(coins);
        } catch (PonderException e) {
            throw e.at("--coins");
        }
    }

    Fake fake() {
        return fake;
    }
}
