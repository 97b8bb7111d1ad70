package dev.ponder.coins;

import dev.ponder.engine.Fact;
import dev.ponder.internal.packs.coins.CoinBits;
import dev.ponder.internal.packs.coins.NameList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bookkeeping: the coins that are not genuine, once all marking has come to rest. */
public record Suspects(List<String> coins) implements Fact {
    /** Keeps the problem's order. Users have stored rules that call this, in exported folders and in logs. */
    public Suspects(Coins all, Collection<?> names) {
        this(new NameList(
                all.names().stream().filter(new HashSet<>(names)::contains).toList()));
    }

    /** Returns null if there is none. */
    public @Nullable String first() {
        return coins.isEmpty() ? null : coins.get(0);
    }

    public boolean includeAnyOf(List<String> others) {
        return CoinBits.overlap(others, coins);
    }

    public int count() {
        return coins.size();
    }
}
