package dev.ponder.internal.packs.fakes.cases;

/** Every way that this case allows is a candidate. */
public record Stands(Case about) implements Argument {}
