package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Fake;
import dev.ponder.coins.Mark;
import dev.ponder.engine.Fact;
import dev.ponder.internal.text.Words;
import java.util.Collection;
import java.util.List;

/** Bookkeeping: the cases that stand, taken together, once every case has come to its end. */
public final class Standing implements Fact {
    private final List<Case> all;
    private final List<String> inAny;
    private final List<String> inAll;

    public Standing(Collection<?> cases) {
        this.all = cases.stream().map(Case.class::cast).toList();
        this.inAny = all.stream()
                .map(Case::suspects)
                .reduce(CoinSet::or)
                .map(List::copyOf)
                .orElse(List.of());
        this.inAll = all.stream()
                .map(Standing::surelyFalse)
                .reduce(CoinSet::and)
                .map(List::copyOf)
                .orElse(List.of());
    }

    private static CoinSet surelyFalse(Case standing) {
        return standing.piles().stream()
                .filter(pile -> pile.min() == pile.coins().size())
                .map(Pile::coins)
                .reduce(standing.suspects().none(), CoinSet::or);
    }

    public int cases() {
        return all.size();
    }

    /** Returns the coins that are false in some candidate. */
    public List<String> suspects() {
        return inAny;
    }

    /** Returns the coins that are false in every candidate. */
    public List<String> sure() {
        return inAll;
    }

    /** Returns the weight that all the cases have, if they have one. */
    public Mark weight() {
        return all.stream().allMatch(each -> each.weight() == Fake.LIGHT)
                ? Mark.LIGHT
                : all.stream().allMatch(each -> each.weight() == Fake.HEAVY) ? Mark.HEAVY : Mark.UNKNOWN;
    }

    public String claim() {
        return new Claim(Words::names)
                .add(inAll, inAll.size(), inAll.size())
                .with(weight() == Mark.UNKNOWN ? Fake.EITHER : Fake.valueOf(weight().name()));
    }

    public List<Truth> truths() {
        return all.stream().flatMap(Truth::allIn).sorted(Truth.ORDER).toList();
    }
}
