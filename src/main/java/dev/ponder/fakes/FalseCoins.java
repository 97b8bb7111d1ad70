package dev.ponder.fakes;
import java.util.List;

import dev.ponder.engine.Verdict;
import dev.ponder.coins.Mark;

/** The verdict when it is known which coins are false. Their weight is {@link Mark#UNKNOWN} when both still fit. */
public record FalseCoins(List<String> coins, Mark weight) implements Verdict {}
