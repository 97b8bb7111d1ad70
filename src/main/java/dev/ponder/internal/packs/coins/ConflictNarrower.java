package dev.ponder.internal.packs.coins;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Coins;
import dev.ponder.coins.Contradiction;
import dev.ponder.coins.GenuineMark;
import dev.ponder.coins.Weighing;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.ProblemRunner;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Narrows a contradiction to weighings with none to spare. About half the time the first proof cites one that the
 * others make up for, so the rules are run again without each in turn, and one that they can do without is dropped.
 *
 * <p>The shipped rules mark each coin by itself, so under them a trial needs only the coins whose marks rested on the
 * weighing left out. A custom rule may link one coin to another, and then every trial has all the coins.
 */
final class ConflictNarrower {
    private final CoinProblem problem;
    private final ProblemRunner runner;
    private final Map<Weighing, Set<String>> coinsRestingOn = new HashMap<>();

    ConflictNarrower(CoinProblem problem, ProblemRunner runner) {
        this.problem = problem;
        this.runner = runner;
    }

    /**
     * Returns a contradiction whose proof cites no weighing that it could do without. There may be several, so it sets out from the
     * one in which each coin is cleared by the earliest weighings that can.
     */
    Derivation narrow(Derivation found, List<Weighing> weighings) {
        Derivation earliest = runner.run(
                () -> "Finding the earliest conflict: the weighings again, one at a time",
                CoinPack.givens(new Coins(problem.coins(), problem.fake()), weighings, CoinPack.Reading.IN_TURN));
        return narrow(earliest.fact() instanceof Contradiction ? earliest : found);
    }

    private Derivation narrow(Derivation contradiction) {
        List<Weighing> cited = contradiction.givensOfType(Weighing.class);
        List<Weighing> kept = cited;
        Derivation narrowest = contradiction;
        noteSupport(contradiction);
        for (int i = cited.size() - 1; i >= 0; i--) {
            Weighing spare = cited.get(i);
            List<Weighing> others = new ArrayList<>(kept);
            others.removeIf(other -> other.number() == spare.number());
            List<String> coins = runner.allowsShortcuts()
                    ? new NameList(List.copyOf(coinsRestingOn.getOrDefault(spare, Set.of())))
                    : problem.coins();
            Derivation trial = run(coins, runner.allowsShortcuts() ? unlikeFor(coins, others) : others);
            if (trial.fact() instanceof Contradiction) {
                kept = others;
                narrowest = trial;
                noteSupport(trial);
            }
        }
        return runner.allowsShortcuts() && kept.size() < cited.size() ? run(problem.coins(), kept) : narrowest;
    }

    /** Two weighings with one result, and with some coins in the same places, say the same of those. So a trial needs only the first. */
    private static List<Weighing> unlikeFor(List<String> coins, List<Weighing> weighings) {
        Set<String> seen = new HashSet<>();
        return weighings.stream()
                .filter(weighing -> {
                    StringBuilder places = new StringBuilder(weighing.result().sign());
                    coins.forEach(coin -> places.append(
                            weighing.left().contains(coin)
                                    ? 'L'
                                    : weighing.right().contains(coin) ? 'R' : '-'));
                    return seen.add(places.toString());
                })
                .toList();
    }

    private Derivation run(List<String> coins, List<Weighing> weighings) {
        return runner.run(
                () -> "Narrowing the conflict: coins " + Words.names(coins) + " with weighings "
                        + (weighings.isEmpty()
                                ? "left out"
                                : Words.and(
                                        weighings.stream().map(Weighing::label).toList())),
                CoinPack.givens(new Coins(coins, problem.fake()), weighings, CoinPack.Reading.AT_ONCE));
    }

    private void noteSupport(Derivation contradiction) {
        if (!runner.allowsShortcuts()) {
            return;
        }
        for (Derivation premise : contradiction.premises()) {
            if (premise.fact() instanceof GenuineMark genuine) {
                for (Weighing weighing : premise.givensOfType(Weighing.class)) {
                    coinsRestingOn
                            .computeIfAbsent(weighing, any -> new LinkedHashSet<>())
                            .addAll(genuine.coins());
                }
            }
        }
    }
}
