/** The facts that {@code rules/pouring/} matches, and typed views of a pouring problem and its answer. */
@org.jspecify.annotations.NullMarked
package dev.ponder.pouring;
