package dev.ponder.internal.packs.pouring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import java.util.Random;

/** Makes up a pouring problem. */
final class RandomVessels {
    private RandomVessels() {}

    /** Two to four vessels of up to twelve, with the first full or a tap, and any kind of goal. */
    static JsonNode next(Random random) {
        ObjectNode problem = Json.object();
        boolean tap = random.nextInt(3) == 0;
        int[] capacities = random.ints(2 + random.nextInt(tap ? 2 : 3), 1, 13).toArray();
        ArrayNode vessels = problem.putArray("vessels");
        ArrayNode target = Json.array();
        int unplaced = tap ? Integer.MAX_VALUE : capacities[0];
        for (int capacity : capacities) {
            ObjectNode vessel = vessels.addObject().put("capacity", capacity);
            if (!tap && vessels.size() == 1) {
                vessel.put("amount", capacity);
            }
            int most = Math.min(capacity, unplaced);
            int amount = vessels.size() == capacities.length ? most : random.nextInt(most + 1);
            target.add(amount);
            unplaced -= amount;
        }
        if (tap) {
            problem.put("tap", true).put("drain", true);
        }
        ObjectNode goal = problem.putObject("goal");
        switch (random.nextInt(tap ? 3 : 5)) {
            case 0 -> goal.set("amounts", target);
            case 1, 2 -> goal.put("measure", 1 + random.nextInt(capacities[0]));
            default -> goal.put("split", 2);
        }
        switch (random.nextInt(10)) {
            case 0 -> problem.putObject("goal").put("reachable", true);
            case 1, 2 -> problem.put("minimize", "volume");
            default -> {}
        }
        return problem;
    }
}
