package dev.ponder.internal.packs.fakes.cases;

/** Things cannot be as this case has them. */
public record RuledOut(Case about) implements Argument {}
