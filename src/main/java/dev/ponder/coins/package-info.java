/** The facts that {@code rules/coins/} matches, and typed views of a coin problem and its answer. */
@org.jspecify.annotations.NullMarked
package dev.ponder.coins;
