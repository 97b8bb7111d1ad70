/** Checks a decision by means that use neither Drools nor the rules, so that a mistake in those cannot hide itself. */
@org.jspecify.annotations.NullMarked
package dev.ponder.check;
