package dev.ponder.engine;

/** In a proof: a rule deleted this fact, and a later step rests on its being gone. It is never in working memory. */
record Deleted(Object fact) implements Fact {}
