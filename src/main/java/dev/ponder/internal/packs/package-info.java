/** The packs, each with all that is particular to it. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs;
