package dev.ponder.coins;

import dev.ponder.engine.Fact;
import dev.ponder.internal.packs.coins.NameList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;

/** Bookkeeping: the coins that are not genuine, once all marking has come to rest. */
public record Suspects(List<String> coins) implements Fact {
    /** Keeps the coins in the order in which the problem lists them. */
    public Suspects(Coins all, Collection<?> names) {
        this(new NameList(
                all.names().stream().filter(new HashSet<>(names)::contains).toList()));
    }

    public int count() {
        return coins.size();
    }
}
