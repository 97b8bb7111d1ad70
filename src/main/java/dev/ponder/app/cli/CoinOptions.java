package dev.ponder.app.cli;

import dev.ponder.coins.Fake;
import dev.ponder.error.PonderException;
import dev.ponder.internal.packs.coins.notation.CoinList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which coins there are, and what is known of the false one. */
final class CoinOptions {
    @Option(names = "--coins", order = 1, paramLabel = "LIST")
    private @Nullable String coins;

    @Option(names = "--fake", order = 2, paramLabel = "light|heavy")
    Fake fake = Fake.EITHER;

    @Nullable
    List<String> coins() {
        try {
            return coins == null ? null : CoinList.parse(coins);
        } catch (PonderException e) {
            throw e.at("--coins");
        }
    }
}
