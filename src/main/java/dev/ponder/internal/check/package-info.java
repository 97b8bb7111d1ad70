/** What holds for the proofs of every pack. Like each pack's own checker, it knows nothing of the engine. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.check;
