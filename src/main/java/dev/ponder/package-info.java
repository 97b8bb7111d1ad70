/** The library: load the rules once, then decide problems from any thread. Start at {@link dev.ponder.Ponder}. */
@org.jspecify.annotations.NullMarked
package dev.ponder;
