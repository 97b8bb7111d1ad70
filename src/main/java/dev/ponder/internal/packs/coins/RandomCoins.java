package dev.ponder.internal.packs.coins;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.CoinProblem;
import dev.ponder.internal.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Makes up a coin problem. */
final class RandomCoins {
    private static final List<String> RESULTS = List.of("right-heavy", "balanced", "left-heavy");

    private RandomCoins() {}

    /** Up to twelve coins and four weighings. Most scales are honest, but one in four may lie. */
    static JsonNode next(Random random) {
        List<String> coins = CoinProblem.A_TO_L.subList(0, 2 + random.nextInt(random.nextBoolean() ? 4 : 11));
        String fake = coins.get(random.nextInt(coins.size()));
        boolean heavy = random.nextBoolean();
        boolean honest = random.nextInt(4) > 0;
        ObjectNode problem = Json.object().set("coins", Json.texts(coins));
        if (random.nextInt(4) == 0) {
            problem.put("fake", heavy ? "heavy" : "light");
        }
        if (random.nextInt(4) == 0) {
            problem.put("advise", true);
        }
        ArrayNode weighings = problem.putArray("weighings");
        for (int left = random.nextInt(5); left > 0; left--) {
            List<String> shuffled = new ArrayList<>(coins);
            Collections.shuffle(shuffled, random);
            int size = 1 + random.nextInt(coins.size() / 2);
            int side = shuffled.indexOf(fake) < size ? 1 : shuffled.indexOf(fake) < 2 * size ? -1 : 0;
            List<String> one = shuffled.subList(0, size).stream().sorted().toList();
            List<String> other =
                    shuffled.subList(size, 2 * size).stream().sorted().toList();
            weighings
                    .addObject()
                    .<ObjectNode>setAll(CoinJson.pans(one, other))
                    .put("result", RESULTS.get(honest ? 1 + (heavy ? side : -side) : random.nextInt(3)));
        }
        return problem;
    }
}
