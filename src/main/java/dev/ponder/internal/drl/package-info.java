/** Finds rule files, lays users' folders over ours, has them parsed and compiled, and places their mistakes. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.drl;
