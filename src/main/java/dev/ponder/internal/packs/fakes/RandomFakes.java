package dev.ponder.internal.packs.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.CoinProblem;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.CoinJson;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes up a problem. */
final class RandomFakes {
    private static final List<String> RESULTS = List.of("right-heavy", "balanced", "left-heavy");

    private RandomFakes() {}

    /** Up to eight coins, two false ones and four weighings. One result in six is left to chance. */
    static JsonNode next(Random random) {
        List<String> coins = CoinProblem.A_TO_L.subList(0, 3 + random.nextInt(6));
        List<String> shuffled = new ArrayList<>(coins);
        Collections.shuffle(shuffled, random);
        int most = 1 + random.nextInt(2);
        int fewest = random.nextInt(3) == 0 ? 0 : most;
        List<String> fakes = List.copyOf(shuffled.subList(0, fewest + random.nextInt(most - fewest + 1)));
        int sign = random.nextBoolean() ? 1 : -1;
        ObjectNode problem = Json.object().set("coins", Json.texts(coins));
        problem.set(
                "fakes",
                fewest == most
                        ? Json.number(most)
                        : Json.object().put("min", fewest).put("max", most));
        if (random.nextBoolean()) {
            problem.put("fake", sign > 0 ? "heavy" : "light");
        }
        if (random.nextInt(3) == 0) {
            problem.put("lies", 1);
        }
        if (random.nextInt(5) == 0) {
            problem.putArray("genuine").add(shuffled.get(coins.size() - 1));
        }
        ArrayNode weighings = problem.putArray("weighings");
        for (int left = random.nextInt(5); left > 0; left--) {
            Collections.shuffle(shuffled, random);
            int size = 1 + random.nextInt(coins.size() / 2);
            List<String> one = shuffled.subList(0, size).stream().sorted().toList();
            List<String> other =
                    shuffled.subList(size, 2 * size).stream().sorted().toList();
            int tilt = Long.signum(one.stream().filter(fakes::contains).count()
                    - other.stream().filter(fakes::contains).count());
            weighings.add(CoinJson.pans(one, other)
                    .put("result", RESULTS.get(random.nextInt(6) == 0 ? random.nextInt(3) : 1 + sign * tilt)));
        }
        return problem;
    }
}
