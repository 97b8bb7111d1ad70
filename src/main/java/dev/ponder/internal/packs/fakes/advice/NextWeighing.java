package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.engine.Sequel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The weighing to make next and, if one was found, the strategy that begins with it. */
public record NextWeighing(
        List<String> left,
        List<String> right,
        int atLeast,
        @Nullable Integer atMost,
        @Nullable Strategy strategy) implements Sequel {}
