package dev.ponder.coins;

import java.util.Collections;
import java.util.List;

/** This coin is not the false one. */
public record Genuine(String coin) implements GenuineMark {
    @Override
    public List<String> coins() {
        return Collections.singletonList(coin);
    }
}
