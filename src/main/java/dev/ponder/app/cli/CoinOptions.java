package dev.ponder.app.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.Fake;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.notation.CoinList;
import dev.ponder.internal.packs.coins.notation.CoinNames;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which coins there are, and what is known of the false ones and of the scale. */
final class CoinOptions {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\s*(?:[-\u2013]|\\.\\.|to)\\s*(\\d{1,9}))?");

    @Option(names = "--coins", order = 1, paramLabel = "LIST")
    private @Nullable String coins;

    @Option(names = "--fake", order = 2, paramLabel = "light|heavy")
    Fake fake = Fake.EITHER;

    @Option(names = "--fakes", order = 3, paramLabel = "N|MIN-MAX")
    private @Nullable String fakes;

    @Option(names = "--lies", order = 4, paramLabel = "N")
    private @Nullable String lies;

    @Option(names = "--genuine", order = 5, paramLabel = "LIST")
    private List<String> genuine = new ArrayList<>();

    @Option(names = "--name-only", order = 6)
    private boolean nameOnly;

    @Nullable
    List<String> coins() {
        try {
            return coins == null ? null : CoinList.parse(coins);
        } catch (PonderException e) {
            throw e.at("--coins");
        }
    }

    boolean usesFakes() {
        return fakes != null || lies != null || !genuine.isEmpty() || nameOnly;
    }

    /** Returns the fields of the pack {@code fakes} that the options give for some coins. */
    ObjectNode fakesFields(List<String> names) {
        ObjectNode fields = Json.object();
        if (fakes != null) {
            Matcher range = RANGE.matcher(TypedText.plain(fakes).strip());
            if (!range.matches()) {
                throw new BadInputException(
                        "--fakes is " + Words.quote(fakes) + "; expected how many coins are false, such as 2 or 0-1");
            }
            fields.putObject("fakes")
                    .put("min", Integer.parseInt(range.group(1)))
                    .put("max", Integer.parseInt(range.group(range.group(2) == null ? 1 : 2)));
        }
        if (lies != null) {
            fields.set("lies", Json.number(Math.min(Integer.MAX_VALUE, TypedText.wholeNumber(lies, "--lies"))));
        }
        if (!genuine.isEmpty()) {
            CoinNames roster = new CoinNames(names, ", so a spare coin goes in --coins too");
            try {
                fields.set(
                        "genuine",
                        Json.texts(genuine.stream()
                                .flatMap(list -> roster.pan(TypedText.plain(list)).stream())
                                .toList()));
            } catch (PonderException e) {
                throw e.at("--genuine");
            }
        }
        return nameOnly ? fields.put("find", "name") : fields;
    }
}
