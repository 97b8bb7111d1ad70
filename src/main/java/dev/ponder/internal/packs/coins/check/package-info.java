/** Works a coin decision out again by its own means, so that a mistake in the rules cannot hide itself. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.coins.check;
