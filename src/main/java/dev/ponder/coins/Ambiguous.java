package dev.ponder.coins;

import dev.ponder.engine.Verdict;
import java.util.List;

/** The verdict when several coins are left. */
public record Ambiguous(List<String> coins) implements Verdict {}
