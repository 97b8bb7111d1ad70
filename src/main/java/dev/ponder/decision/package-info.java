/**
 * A decision, its proof and their JSON form. This is plain data: it knows no pack and holds nothing of the
 * engine's.
 */
@NullMarked
package dev.ponder.decision;

import org.jspecify.annotations.NullMarked;
