package dev.ponder.fakes;

import dev.ponder.coins.CoinProblem;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.packs.coins.NameList;
import dev.ponder.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;

/**
 * A coin problem without "exactly one is false, and the scale is honest". Immutable, and valid once made: what cannot exist is a
 * {@link BadInputException}.
 *
 * @param coins the coins, the weighings, and what is known of the false coins' weight
 * @param min the fewest coins that are false, and {@code max} the most. All that are weigh the same
 * @param lies how many results may be wrong, at most
 * @param genuine the coins that are known to be true
 */
public record FakesProblem(CoinProblem coins, int min, int max, int lies, List<String> genuine, Find find) {
    public FakesProblem {
        Objects.requireNonNull(find, "find");
        List<String> names = coins.coins();
        if (min < 0 || max < min || min > names.size()) {
            throw new BadInputException(
                    "the number of false coins is " + (min == max ? min : "from " + min + " to " + max) + "; expected "
                            + (max < min
                                    ? "the lower number first"
                                    : "from 0 to " + Words.number(names.size()) + ", the number of coins"),
                    "/fakes");
        }
        if (lies < 0) {
            throw new BadInputException("the number of lies is " + lies + "; expected 0 or more", "/lies");
        }
        for (String coin : genuine) {
            if (!names.contains(coin)) {
                throw new BadInputException(
                        "the genuine coin " + Words.quote(coin)
                                + " is not one of the coins; expected it listed among them too, which are "
                                + Words.choices(names),
                        "/genuine/" + genuine.indexOf(coin));
            }
        }
        genuine = new NameList(
                names.stream().filter(new HashSet<>(genuine)::contains).toList());
    }

    /** Returns the problem as {@code coins} has it: one false coin, an honest scale, and none known to be true. */
    public static FakesProblem of(CoinProblem coins) {
        return new FakesProblem(coins, 1, 1, 0, List.of(), Find.WEIGHT);
    }

    public FakesProblem withFakes(int exactly) {
        return withFakes(exactly, exactly);
    }

    public FakesProblem withFakes(int fewest, int most) {
        return new FakesProblem(coins, fewest, most, lies, genuine, find);
    }

    public FakesProblem withLies(int most) {
        return new FakesProblem(coins, min, max, most, genuine, find);
    }

    public FakesProblem withGenuine(List<String> known) {
        return new FakesProblem(coins, min, max, lies, known, find);
    }

    public FakesProblem withFind(Find wanted) {
        return new FakesProblem(coins, min, max, lies, genuine, wanted);
    }

    /** Returns the same question about other coins or weighings. */
    public FakesProblem withCoins(CoinProblem other) {
        return new FakesProblem(other, min, max, lies, genuine, find);
    }
}
