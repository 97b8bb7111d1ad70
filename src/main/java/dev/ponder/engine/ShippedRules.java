package dev.ponder.engine;

/**
 * Present only while the pack is exactly as shipped. A shortcut that is sound for the shipped rules alone matches
 * this, and so stands down by itself when anyone adds, changes or removes a rule.
 */
public record ShippedRules() implements Fact {}
