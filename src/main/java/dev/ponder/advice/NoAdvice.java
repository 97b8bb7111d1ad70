package dev.ponder.advice;

import dev.ponder.engine.Sequel;

/** No series of weighings is sure to name the coin and its weight. */
public record NoAdvice() implements Sequel {}
