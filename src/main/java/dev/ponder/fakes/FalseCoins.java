package dev.ponder.fakes;

import dev.ponder.coins.Mark;
import dev.ponder.engine.Verdict;
import java.util.List;

/** The verdict when it is known which coins are false. Their weight is {@link Mark#UNKNOWN} when both still fit. */
public record FalseCoins(List<String> coins, Mark weight) implements Verdict {}
