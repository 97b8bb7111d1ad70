/**
 * The counterfeit coin pack: the facts that {@code rules/coins/} matches, and typed views of its problem and
 * answer. Nothing here deduces anything.
 */
@NullMarked
package dev.ponder.coins;

import org.jspecify.annotations.NullMarked;
