package dev.ponder.coins;

import dev.ponder.engine.Fact;
import java.util.List;

/** Given: exactly one of these coins is false. */
public record Coins(List<String> names, Fake fake) implements Fact {}
