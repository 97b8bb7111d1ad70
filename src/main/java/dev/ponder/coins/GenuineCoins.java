package dev.ponder.coins;

import java.util.List;

/** None of these coins is the false one. */
public record GenuineCoins(List<String> coins) implements GenuineMark {}
