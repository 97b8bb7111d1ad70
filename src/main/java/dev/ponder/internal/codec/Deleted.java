package dev.ponder.internal.codec;

import dev.ponder.engine.Fact;

/** In a proof: a rule deleted this fact, and a later step rests on its being gone. It is never in working memory. */
public record Deleted(Object fact) implements Fact {}
