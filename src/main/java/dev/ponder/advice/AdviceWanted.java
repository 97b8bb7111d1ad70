package dev.ponder.advice;

import dev.ponder.engine.Fact;

/** Given: the problem asks what to weigh next. */
public record AdviceWanted() implements Fact {}
