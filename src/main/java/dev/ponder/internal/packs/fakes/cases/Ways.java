package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every way for a case's false coins to lie in a weighing, whatever the scale would then show. */
public final class Ways {
    final Case of;
    final Weighing weighing;
    private final List<Way> all;

    Ways(Case of, Weighing weighing, CoinSet left, CoinSet right) {
        this.of = of;
        this.weighing = weighing;
        List<Way> ways = List.of(new Way(of.weight(), List.of(), 0, 0));
        for (Pile pile : of.piles()) {
            List<Way> shares = sharesOf(pile, left, right);
            ways = ways.stream().flatMap(way -> shares.stream().map(way::plus)).toList();
        }
        // Light and heavy are told apart only where it could matter.
        this.all = ways.stream()
                .flatMap(way -> way.weight() == Fake.EITHER && weighing.isTilted() && way.onLeft() != way.onRight()
                        ? Stream.of(way.with(Fake.LIGHT), way.with(Fake.HEAVY))
                        : Stream.of(way))
                .toList();
    }

    private static List<Way> sharesOf(Pile pile, CoinSet left, CoinSet right) {
        CoinSet onLeft = pile.coins().and(left);
        CoinSet onRight = pile.coins().and(right);
        CoinSet off = pile.coins().without(left).without(right);
        List<Way> shares = new ArrayList<>();
        for (int lefts = Math.min(pile.max(), onLeft.size()); lefts >= 0; lefts--) {
            int fewest = Math.max(0, pile.min() - lefts - off.size());
            for (int rights = Math.min(pile.max() - lefts, onRight.size()); rights >= fewest; rights--) {
                Pile rest = new Pile(off, Math.max(0, pile.min() - lefts - rights), pile.max() - lefts - rights);
                List<Pile> piles = Stream.of(new Pile(onLeft, lefts, lefts), new Pile(onRight, rights, rights), rest)
                        .filter(each -> !each.isSpent())
                        .toList();
                shares.add(new Way(Fake.EITHER, piles, lefts, rights));
            }
        }
        return shares;
    }

    public Result result() {
        return weighing.result();
    }

    public List<Way> all() {
        return all;
    }

    @Override
    public String toString() {
        return "the ways in weighing " + weighing.label();
    }
}
