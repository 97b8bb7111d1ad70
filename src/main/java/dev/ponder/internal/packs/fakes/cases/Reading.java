package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Fake;
import dev.ponder.engine.Fact;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bookkeeping: what one result says in one case, once the rules have picked out the ways that would give it. */
public final class Reading implements Fact {
    private final Case of;
    private final int number;
    private final List<Way> fitting;
    private final List<Way> others;
    private @Nullable CoinSet leftOut;

    public Reading(Ways ways, Collection<?> fits) {
        Set<?> chosen = new HashSet<>(fits);
        this.of = ways.of;
        this.number = ways.weighing.number();
        this.fitting = ways.all().stream().filter(chosen::contains).toList();
        this.others = ways.all().stream().filter(way -> !chosen.contains(way)).toList();
    }

    public Case of() {
        return of;
    }

    /** Returns the weighing's number. */
    public int number() {
        return number;
    }

    public List<Way> fits() {
        return fitting;
    }

    public List<Way> misfits() {
        return others;
    }

    /** Returns in how many ways the result is true. */
    public int ways() {
        return fitting.size();
    }

    /** Returns whether the case leaves no room for this result to be wrong. */
    public boolean isTrusted() {
        return of.liesLeft() == 0 || !(of.doubted().isEmpty() || of.doubted().contains(number));
    }

    /** Returns into how many cases it would split this one. */
    public int cases() {
        return fitting.size() + (isTrusted() ? 0 : others.size());
    }

    /** Returns whether something follows from it with no need of cases. */
    public boolean isTelling() {
        return isTrusted() && (ways() == 1 || clears() > 0);
    }

    public int clears() {
        return cleared().size();
    }

    /** Returns the suspects that are false in none of the ways that fit. */
    public CoinSet cleared() {
        if (leftOut == null) {
            leftOut = clearedBy(fitting.stream());
        }
        return leftOut;
    }

    private CoinSet clearedBy(Stream<Way> ways) {
        // The ways share a few sets of coins between them.
        return ways.flatMap(way -> way.piles().stream())
                .map(Pile::coins)
                .distinct()
                .reduce(of.suspects(), CoinSet::without);
    }

    /** Returns whether, at either weight, every way that fits this result needs a coin that another clears. */
    public boolean needsCoinsClearedBy(Reading other) {
        return Stream.of(Fake.LIGHT, Fake.HEAVY).allMatch(weight -> {
            List<Way> theirs =
                    other.fitting.stream().filter(way -> way.allows(weight)).toList();
            CoinSet genuine = clearedBy(theirs.stream());
            return theirs.isEmpty()
                    || fitting.stream().noneMatch(way -> way.allows(weight) && way.canDoWithout(genuine));
        });
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return 31 * of.hashCode() + number;
    }
}
