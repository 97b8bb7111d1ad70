package dev.ponder.internal.packs.fakes.cases;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Some coins that each of several results would clear, if it were true. */
public record Overlap(List<Integer> numbers, CoinSet coins) {
    /** Returns the largest one of so many results, or none if no coin is cleared that often. The readings are all of one case. */
    public static List<Overlap> of(int results, Collection<?> readings) {
        List<Reading> all = readings.stream()
                .map(Reading.class::cast)
                .sorted(Comparator.comparingInt(Reading::number))
                .toList();
        return all.stream().map(Reading::cleared).reduce(CoinSet::or).stream()
                .flatMapToInt(CoinSet::positions)
                .mapToObj(coin -> all.stream()
                        .filter(reading -> reading.cleared().has(coin))
                        .limit(results)
                        .toList())
                .filter(against -> against.size() == results)
                .distinct()
                .map(against -> new Overlap(
                        against.stream().map(Reading::number).toList(),
                        against.stream()
                                .map(Reading::cleared)
                                .reduce(CoinSet::and)
                                .orElseThrow()))
                .max(Comparator.comparingInt(overlap -> overlap.coins.size()))
                .stream()
                .toList();
    }
}
