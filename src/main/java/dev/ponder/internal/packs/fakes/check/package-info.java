/** Tries every way that things could be on a model of the scale, so that a mistake in the rules cannot hide itself. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.fakes.check;
