/** Reads coin problems as people type them, or as a spreadsheet saves them. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.coins.notation;
