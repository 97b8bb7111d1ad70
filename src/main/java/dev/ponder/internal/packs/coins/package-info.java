/** The counterfeit coin puzzle. Nothing here deduces anything. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.coins;
