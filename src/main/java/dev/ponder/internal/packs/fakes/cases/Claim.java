package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Fake;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a case says of the false coins, in words: {@code B and one of D E F are false and heavy}. */
public final class Claim {
    private final Function<List<String>, String> spelling;
    private final List<String> parts = new ArrayList<>();
    private final List<String> sure = new ArrayList<>();
    private int most;
    private String perhaps = "";

    /** Takes the way to write a list of coins. */
    public Claim(Function<List<String>, String> spelling) {
        this.spelling = spelling;
    }

    public Claim add(List<String> coins, int min, int max) {
        most += Math.max(min, max);
        if (min == coins.size()) {
            sure.addAll(coins);
        } else if (coins.size() == 1 && min == 0) {
            perhaps = coins.get(0);
            parts.add("perhaps " + coins.get(0));
        } else {
            String count = min >= max ? number(min) : min == 0 ? "at most " + number(max) : min + " to " + max;
            parts.add(count + " of " + (coins.isEmpty() ? "no coins" : spelling.apply(coins)));
        }
        return this;
    }

    private static String number(int count) {
        return count == 1 ? "one" : String.valueOf(count);
    }

    public String with(Fake weight) {
        if (most == 0) {
            return "no coin is false";
        }
        String known = weight == Fake.EITHER ? "" : " and " + Words.label(weight);
        if (most == 1 && !perhaps.isEmpty()) {
            return "either " + perhaps + " is false" + known + ", or no coin is";
        }
        List<String> all = Stream.concat(sure.stream(), parts.stream()).toList();
        // A list of names may itself have commas, or end in "and 9 more".
        String coins = parts.isEmpty()
                ? Words.and(all)
                : String.join(all.size() > 2 || all.toString().contains(" more") ? ", and " : " and ", all);
        return coins + (most == 1 ? " is false" : " are false") + known;
    }
}
