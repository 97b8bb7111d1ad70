package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.engine.Fact;
import org.jspecify.annotations.Nullable;

/** Bookkeeping: no strategy was found for an attempt. That does not show that there is none. */
public record GivenUp(@Nullable Play above, int weighings, long effort) implements Fact {}
