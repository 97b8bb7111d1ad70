package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.engine.Fact;
import java.util.LinkedHashMap;
import java.util.Map;

/** From {@code min} to {@code max} of these coins are false. */
public record Pile(CoinSet coins, int min, int max) implements Fact {
    public Pile {
        max = Math.min(max, coins.size());
    }

    /** Returns whether it holds no false coin, and need not. */
    boolean isSpent() {
        return min == 0 && max == 0;
    }

    @Override
    public Map<String, Object> asValue() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("coins", coins);
        fields.put("min", min);
        fields.put("max", max);
        return fields;
    }
}
