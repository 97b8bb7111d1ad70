package dev.ponder.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.CoinProblem;
import dev.ponder.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;

/** Makes up problems for the shipped packs. The same seed gives the same ones, and the shortest come first. */
final class SmallProblems {
    private static final List<String> RESULTS = List.of("right-heavy", "balanced", "left-heavy");

    private SmallProblems() {}

    /** Returns this many distinct problems, or none for a pack that is only DRL. */
    static List<JsonNode> of(String pack, int count, long seed) {
        return switch (pack) {
            case "coins" -> distinct(SmallProblems::coins, count, seed);
            case "pouring" -> distinct(SmallProblems::pouring, count, seed);
            default -> List.of();
        };
    }

    private static List<JsonNode> distinct(Function<Random, JsonNode> source, int count, long seed) {
        Random random = new Random(seed);
        Set<JsonNode> problems = new LinkedHashSet<>();
        while (problems.size() < count) {
            problems.add(source.apply(random));
        }
        return problems.stream()
                .sorted(Comparator.comparingInt(problem -> problem.toString().length()))
                .toList();
    }

    /** Up to twelve coins and four weighings. Most scales are honest, but one in four may lie. */
    private static JsonNode coins(Random random) {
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
            ObjectNode weighing = weighings.addObject();
            weighing.set(
                    "left",
                    Json.texts(shuffled.subList(0, size).stream().sorted().toList()));
            weighing.set(
                    "right",
                    Json.texts(
                            shuffled.subList(size, 2 * size).stream().sorted().toList()));
            weighing.put("result", RESULTS.get(honest ? 1 + (heavy ? side : -side) : random.nextInt(3)));
        }
        return problem;
    }

    /** Two to four vessels of up to twelve, with the first full or a tap, and any kind of goal. */
    private static JsonNode pouring(Random random) {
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
