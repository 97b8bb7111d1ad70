/** The facts of the pack {@code fakes} that users' rules may match, and typed views of its problem and its answer. */
@org.jspecify.annotations.NullMarked
package dev.ponder.fakes;
