package dev.ponder.internal.packs.fakes.check;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.check.Scale;
import dev.ponder.internal.text.Words;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks advice: the floor by counting series of results, and the strategy by playing it against every world and every lie. */
record StrategyCheck(ProofAudit audit, Set<String> coins, int lies, boolean nameOnly) {
    static final Set<String> TYPES = Set.of("AdviceWanted", "Floor", "NextWeighing", "NoAdvice");

    private static final List<String> RESULTS = List.of("left-heavy", "balanced", "right-heavy");

    /** More than any problem within the limits needs. */
    private static final int MOST_WEIGHINGS = 100;

    private record Left(World world, int liesLeft) {}

    private Object answerOf(World world) {
        return nameOnly ? world.coins : world;
    }

    boolean isOpen(List<World> candidates) {
        return candidates.stream().map(this::answerOf).distinct().limit(2).count() > 1;
    }

    void check(List<World> candidates) {
        Step last = audit.decision().verdict();
        if (last.type().equals("NoAdvice")) {
            audit.requireAnswer("next", Json.object().nullNode());
            if (candidates.stream().map(this::heavierCoins).distinct().limit(2).count() > 1) {
                throw new Rejection(last, "says that no weighing helps, but one does");
            }
            return;
        }
        if (!last.type().equals("NextWeighing")) {
            throw new Rejection(last, "is the last step, but the problem asks for advice");
        }
        Field advice = Field.root(last.fact(), "the advice");
        audit.requireAnswer(
                "next",
                advice.withoutNulls().object().<ObjectNode>deepCopy().retain("left", "right", "atLeast", "atMost"));
        List<Left> left = candidates.stream()
                .map(world -> new Left(world, lies - world.wrong.cardinality()))
                .toList();
        int atLeast = advice.get("atLeast").integer();
        if (atLeast < 1 || atLeast > MOST_WEIGHINGS || hasRoom(left, atLeast - 1)) {
            throw new Rejection(
                    last,
                    "says that it takes " + Words.count(atLeast, "weighing") + ", but counting does not show that");
        }
        Scale scale = pansOf(advice);
        if (candidates.stream().map(world -> world.shownOn(scale)).distinct().count() < 2) {
            throw new Rejection(last, "advises a weighing whose result is known already");
        }
        if (advice.get("atMost").isPresent()) {
            if (!scale.equals(pansOf(advice.get("strategy")))) {
                throw new Rejection(last, "advises another weighing than its strategy begins with");
            }
            play(advice.get("strategy"), left, advice.get("atMost").integer(), last);
        }
    }

    /** Two worlds give the same result in every weighing just when these are the same. */
    private Set<String> heavierCoins(World world) {
        Set<String> heavier = new HashSet<>(world.sign < 0 ? coins : world.coins);
        if (world.sign < 0) {
            world.coins.forEach(heavier::remove);
        }
        return heavier.size() == coins.size() ? Set.of() : heavier;
    }

    private Scale pansOf(Field weighing) {
        ObjectNode pans = Json.object().put("result", "balanced");
        List.of("left", "right").forEach(pan -> pans.set(pan, weighing.get(pan).node()));
        return Scale.read(audit.problem().get("weighings").node().size() + 1, Field.root(pans, "the advice"), coins);
    }

    /**
     * Different answers must end in different series of results, and a world can end in each that is within its lies of the true one.
     * On an honest scale, light and heavy end alike only if every result is balanced, and there is one such series.
     */
    private boolean hasRoom(List<Left> left, int weighings) {
        Map<Object, Integer> liesByAnswer = new HashMap<>();
        left.forEach(each -> liesByAnswer.merge(answerOf(each.world), each.liesLeft, Math::max));
        // By Pascal's rule: how many series differ from a given one in each number of places.
        BigInteger[] differing = new BigInteger[lies + 1];
        Arrays.setAll(differing, places -> places == 0 ? BigInteger.ONE : BigInteger.ZERO);
        for (int made = 0; made < weighings; made++) {
            for (int places = lies; places > 0; places--) {
                differing[places] = differing[places].add(differing[places - 1].shiftLeft(1));
            }
        }
        Arrays.parallelPrefix(differing, BigInteger::add);
        BigInteger needed =
                liesByAnswer.values().stream().map(most -> differing[most]).reduce(BigInteger.ZERO, BigInteger::add);
        if (left.stream().allMatch(each -> each.liesLeft == 0)) {
            needed = needed.max(BigInteger.valueOf(left.size() - 1L));
        }
        return needed.compareTo(BigInteger.valueOf(3).pow(weighings)) <= 0;
    }

    private void play(Field strategy, List<Left> left, int weighings, Step advice) {
        audit.budget().checkTime();
        if (!isOpen(left.stream().map(Left::world).toList())) {
            return;
        }
        if (!strategy.isPresent() || weighings == 0) {
            throw new Rejection(
                    advice,
                    "promises too much: its strategy does not tell " + left.get(0).world + " from "
                            + left.get(left.size() - 1).world + " in time");
        }
        Scale scale = pansOf(strategy);
        for (String result : RESULTS) {
            List<Left> rest = left.stream()
                    .map(each ->
                            each.world.shownOn(scale).equals(result) ? each : new Left(each.world, each.liesLeft - 1))
                    .filter(each -> each.liesLeft >= 0)
                    .toList();
            play(strategy.get(result), rest, weighings - 1, advice);
        }
    }
}
