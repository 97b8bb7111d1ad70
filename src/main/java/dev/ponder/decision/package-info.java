/** A decision, its proof and their JSON form. This is plain data, and holds nothing of the engine's. */
@org.jspecify.annotations.NullMarked
package dev.ponder.decision;
