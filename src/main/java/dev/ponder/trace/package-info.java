/**
 * Everything that happens in a run, as it happens. A proof keeps only what its answer rests on; a trace has the dead
 * ends and the bookkeeping too.
 */
@org.jspecify.annotations.NullMarked
package dev.ponder.trace;
