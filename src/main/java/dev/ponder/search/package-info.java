/** The facts that {@code rules/search/} and a search pack exchange, and the frontier that their rules call. */
@org.jspecify.annotations.NullMarked
package dev.ponder.search;
