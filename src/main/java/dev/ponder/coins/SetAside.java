package dev.ponder.coins;

import dev.ponder.engine.Fact;
import java.util.Objects;

/**
 * This weighing is to be kept out of the reasoning.
 *
 * @param weighing its number
 */
public record SetAside(int weighing, String why) implements Fact {
    public SetAside {
        Objects.requireNonNull(why, "why");
    }

    public SetAside(Weighing weighing, String why) {
        this(weighing.number(), why);
    }
}
