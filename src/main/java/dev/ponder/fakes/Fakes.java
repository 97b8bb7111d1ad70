package dev.ponder.fakes;

import dev.ponder.coins.Fake;
import dev.ponder.engine.Fact;
import java.util.List;

/**
 * Given: from {@code min} to {@code max} of these coins are false, and all that are weigh the same.
 *
 * @param lies how many results may be wrong, at most
 * @param genuine the coins that are known to be true
 */
public record Fakes(List<String> names, int min, int max, Fake fake, int lies, List<String> genuine, Find find)
        implements Fact {}
