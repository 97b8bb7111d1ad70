/**
 * The pouring pack: the facts that {@code rules/pouring/} matches, and typed views of its problem and answer.
 * Nothing here chooses a move.
 */
@NullMarked
package dev.ponder.pouring;

import org.jspecify.annotations.NullMarked;
