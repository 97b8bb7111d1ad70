/** The pouring puzzle. Nothing here chooses a move. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.pouring;
