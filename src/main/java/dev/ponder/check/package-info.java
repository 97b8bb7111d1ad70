/**
 * The independent checker. It reads a decision's JSON and works the puzzle out again by its own means: it imports
 * neither Drools nor any of the packs' code, so a mistake in those cannot hide itself here.
 */
@NullMarked
package dev.ponder.check;

import org.jspecify.annotations.NullMarked;
