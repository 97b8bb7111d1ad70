/**
 * The facts that {@code rules/search/} and a search pack exchange, and the visited set behind them. It knows no
 * puzzle.
 */
@NullMarked
package dev.ponder.search;

import org.jspecify.annotations.NullMarked;
