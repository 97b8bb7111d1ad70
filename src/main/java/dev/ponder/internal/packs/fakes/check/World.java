package dev.ponder.internal.packs.fakes.check;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.packs.coins.check.Scale;
import dev.ponder.internal.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way that things could be: just these coins are false, and all are light or all heavy. */
final class World {
    final List<String> coins;

    /** 1 for heavy, -1 for light, and 0 if no coin is false. */
    final int sign;

    /** The numbers of the weighings that would be wrong. */
    final BitSet wrong = new BitSet();

    private World(List<String> coins, int sign, List<Scale> scales) {
        this.coins = coins;
        this.sign = sign;
        for (Scale scale : scales) {
            wrong.set(scale.number(), !shownOn(scale).equals(scale.result()));
        }
    }

    /** Returns them all: the fewest coins first, then in the order of the coins, and light before heavy. */
    static List<World> all(List<String> suspects, int min, int max, String fake, List<Scale> scales, Budget budget) {
        List<World> worlds = new ArrayList<>();
        for (int count = min; count <= Math.min(max, suspects.size()); count++) {
            Deque<Integer> picked = new ArrayDeque<>();
            for (int next = 0; ; ) {
                if (picked.size() < count && suspects.size() - next >= count - picked.size()) {
                    picked.addLast(next++);
                    continue;
                }
                if (picked.size() == count) {
                    budget.checkTime();
                    List<String> coins = picked.stream().map(suspects::get).toList();
                    (count == 0
                                    ? List.of(0)
                                    : fake.equals("either") ? List.of(-1, 1) : List.of(fake.equals("light") ? -1 : 1))
                            .forEach(sign -> worlds.add(new World(coins, sign, scales)));
                }
                if (picked.isEmpty()) {
                    break;
                }
                next = picked.removeLast() + 1;
            }
        }
        return worlds;
    }

    String shownOn(Scale scale) {
        int tilt = 0;
        for (String coin : coins) {
            tilt += scale.left().contains(coin) ? sign : scale.right().contains(coin) ? -sign : 0;
        }
        return tilt == 0 ? "balanced" : tilt > 0 ? "left-heavy" : "right-heavy";
    }

    @Nullable
    String weight() {
        return sign == 0 ? null : sign < 0 ? "light" : "heavy";
    }

    ObjectNode asCandidate() {
        return Json.object()
                .<ObjectNode>set("coins", Json.texts(coins))
                .put("weight", weight())
                .set("lies", Json.integers(wrong.stream().boxed().toList()));
    }

    @Override
    public String toString() {
        return sign == 0 ? "no false coin" : Words.choices(coins) + " " + weight();
    }
}
