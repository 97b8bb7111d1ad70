package dev.ponder.internal.model;

/** A name, and where it is written. The span takes in any quotes. */
public record Name(String text, Span span) {}
