package dev.ponder.internal.packs.fakes.advice;

import dev.ponder.engine.Fact;

/**
 * No strategy is sure to need fewer weighings.
 *
 * @param hopeless whether none is sure to end at all, since two candidates look the same on any scale
 */
public record Floor(int candidates, int atLeast, boolean hopeless) implements Fact {}
