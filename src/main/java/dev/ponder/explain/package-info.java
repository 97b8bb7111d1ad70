/** Tells a decision to a person, from its recorded steps. */
@org.jspecify.annotations.NullMarked
package dev.ponder.explain;
