package dev.ponder.advice;

import dev.ponder.coins.Weight;
import dev.ponder.coins.WeightMark;
import dev.ponder.engine.Fact;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Bookkeeping: the coins by their marks, each pile in the order in which the problem lists them. */
public record Piles(
        List<String> all, List<String> unknown, List<String> light, List<String> heavy, List<String> genuine)
        implements Fact {
    /** The collections are searched once for each coin. A suspect with both marks is as good as unknown. */
    public static Piles of(List<String> coins, Collection<?> suspects, Collection<?> light, Collection<?> heavy) {
        List<String> left = coins.stream().filter(suspects::contains).toList();
        return new Piles(
                coins,
                left.stream()
                        .filter(coin -> light.contains(coin) == heavy.contains(coin))
                        .toList(),
                left.stream()
                        .filter(coin -> light.contains(coin) && !heavy.contains(coin))
                        .toList(),
                left.stream()
                        .filter(coin -> heavy.contains(coin) && !light.contains(coin))
                        .toList(),
                coins.stream().filter(coin -> !suspects.contains(coin)).toList());
    }

    /** The same, from the coins' {@link WeightMark}s. */
    public static Piles of(List<String> coins, Collection<?> suspects, List<?> marks) {
        return of(coins, suspects, marked(Weight.LIGHT, marks), marked(Weight.HEAVY, marks));
    }

    private static Set<String> marked(Weight weight, List<?> marks) {
        return marks.stream()
                .map(WeightMark.class::cast)
                .filter(mark -> mark.weight() == weight)
                .flatMap(mark -> mark.coins().stream())
                .collect(Collectors.toSet());
    }

    public Tally count() {
        return new Tally(unknown.size(), light.size(), heavy.size(), genuine.size());
    }

    /** Returns the coins for a pan, passing over those that another has taken. */
    List<String> take(Pan pan, Pan taken) {
        Pan end = taken.plus(pan);
        Set<String> chosen = Stream.of(
                        unknown.subList(taken.unknown(), end.unknown()),
                        light.subList(taken.light(), end.light()),
                        heavy.subList(taken.heavy(), end.heavy()),
                        genuine.subList(taken.genuine(), end.genuine()))
                .flatMap(List::stream)
                .collect(Collectors.toSet());
        return all.stream().filter(chosen::contains).toList();
    }
}
