package dev.ponder.app.scheme;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Lays out the fewest weighings that name the false coin and its weight.
 *
 * <p>A coin's route says where it goes in each weighing: 1 for the left pan, -1 for the right, and 0 for neither. The
 * results spell out the false coin's route if it is heavy, and the mirror image if it is light. So the routes must
 * differ even from each other's mirror images, and add up to 0 for the pans to be even.
 *
 * <p>Turning a route moves it on one place in every weighing: from the right pan to the table, and on to the left. A
 * route and its two turns add up to 0, and all but the three constant routes fall into such threes: (3^k - 3) / 2 coins,
 * without mirror images. A number that three does not divide takes a core of up to twelve coins, found by trial.
 */
final class Designer {
    private static final int CORE_WEIGHINGS = 3;
    private static final int LARGEST_CORE = 12;

    private Designer() {}

    static Scheme design(long coins, Fake fake) {
        if (fake != Fake.EITHER && coins < 2) {
            throw new BadInputException(
                    "there is nothing to weigh with " + Words.count(coins, "coin") + "; expected 2 coins or more");
        }
        if (fake == Fake.EITHER && coins < 3) {
            throw new BadInputException(
                    "no scheme can name the coin and its weight among " + coins + "; expected 3 coins or more");
        }
        CoinLimits.SCHEME_COINS.check(coins);
        List<List<Integer>> routes = fake == Fake.EITHER ? routes((int) coins) : routesForOneWeight((int) coins);
        CoinProblem.Builder plan = CoinProblem.builder().fake(fake).coins(names(routes, 0, any -> true));
        for (int weighing = 0; weighing < routes.get(0).size(); weighing++) {
            plan.weighing(
                    names(routes, weighing, side -> side > 0),
                    names(routes, weighing, side -> side < 0),
                    Result.BALANCED);
        }
        return new Scheme(plan.build(), false, Json.object());
    }

    private static List<String> names(List<List<Integer>> routes, int weighing, IntPredicate side) {
        return IntStream.range(0, routes.size())
                .filter(coin -> side.test(routes.get(coin).get(weighing)))
                .mapToObj(coin -> String.valueOf(coin + 1))
                .toList();
    }

    /** With the weight known, routes need only differ. Pairs of mirror images add up to 0, and so does the coin that is never weighed. */
    private static List<List<Integer>> routesForOneWeight(int coins) {
        int weighings = 1;
        while (coins > routeCount(weighings)) {
            weighings++;
        }
        List<List<Integer>> all = allRoutes(weighings);
        // Those nearest the middle keep the first pans small, and there are still too many for any weighing to be left
        // empty.
        List<List<Integer>> routes =
                new ArrayList<>(all.subList(all.size() / 2 - coins / 2, all.size() / 2 + coins / 2 + 1));
        if (coins % 2 == 0) {
            routes.remove(coins / 2);
        }
        return routes;
    }

    private static List<List<Integer>> routes(int coins) {
        int weighings = 2;
        while (coins > (routeCount(weighings) - 3) / 2) {
            weighings++;
        }
        // The core takes routes that stay put after the third weighing. Turns and mirror images of those do too.
        List<List<Integer>> pool = new ArrayList<>();
        Set<List<Integer>> taken = new HashSet<>(List.of(route(routeCount(weighings) / 2, weighings)));
        for (List<Integer> route : allRoutes(weighings)) {
            if (route.stream().skip(CORE_WEIGHINGS - 1).distinct().count() <= 1 && take(route, taken)) {
                pool.add(route);
            }
        }
        int coreSize = coins <= LARGEST_CORE ? coins : LARGEST_CORE - Math.floorMod(-coins, 3);
        List<List<Integer>> routes = new ArrayList<>();
        if (!choose(pool, coreSize, routes)) {
            throw new IllegalStateException(
                    "there is a core of every size from 3 to 12, and none was found of " + coreSize);
        }
        for (List<Integer> route : allRoutes(weighings)) {
            if (routes.size() < coins && !taken.contains(route)) {
                List<List<Integer>> three = List.of(route, turned(route), turned(turned(route)));
                three.forEach(each -> take(each, taken));
                routes.addAll(three);
            }
        }
        return routes;
    }

    /** Adds some of the pool's routes, each as it is or mirrored, until there are enough and they add up to 0. */
    private static boolean choose(List<List<Integer>> pool, int size, List<List<Integer>> chosen) {
        int missing = size - chosen.size();
        boolean canEvenOut = chosen.isEmpty()
                || IntStream.range(0, chosen.get(0).size())
                        .allMatch(weighing -> Math.abs(chosen.stream()
                                        .mapToInt(route -> route.get(weighing))
                                        .sum())
                                <= missing);
        if (missing == 0 || missing > pool.size() || !canEvenOut) {
            return missing == 0 && canEvenOut;
        }
        List<List<Integer>> rest = pool.subList(1, pool.size());
        for (List<Integer> route : List.of(pool.get(0), mirrored(pool.get(0)))) {
            chosen.add(route);
            if (choose(rest, size, chosen)) {
                return true;
            }
            chosen.remove(chosen.size() - 1);
        }
        return choose(rest, size, chosen);
    }

    /** Marks a route and its mirror image as used, and returns whether they were free. */
    private static boolean take(List<Integer> route, Set<List<Integer>> taken) {
        return taken.add(route) && taken.add(mirrored(route));
    }

    private static int routeCount(int weighings) {
        return (int) Math.pow(3, weighings);
    }

    private static List<List<Integer>> allRoutes(int weighings) {
        return IntStream.range(0, routeCount(weighings))
                .mapToObj(number -> route(number, weighings))
                .toList();
    }

    /** Reads a number in base 3. The middle one is the route of a coin that is never weighed. */
    private static List<Integer> route(int number, int weighings) {
        return IntStream.range(0, weighings)
                .mapToObj(weighing -> 1 - number / routeCount(weighings - 1 - weighing) % 3)
                .toList();
    }

    private static List<Integer> mirrored(List<Integer> route) {
        return route.stream().map(side -> -side).toList();
    }

    private static List<Integer> turned(List<Integer> route) {
        return route.stream().map(side -> side == 1 ? -1 : side + 1).toList();
    }
}
