package dev.ponder.internal.pack;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Makes up small problems for a pack.
 *
 * @param enough how many it takes to show most unsound rules up
 */
public record Samples(int enough, Function<Random, JsonNode> source) {
    /** Returns distinct ones, the shortest first. The same seed gives the same ones. */
    public List<JsonNode> take(int count, long seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> source.apply(random))
                .distinct()
                .limit(count)
                .sorted(Comparator.comparingInt(problem -> problem.toString().length()))
                .toList();
    }
}
