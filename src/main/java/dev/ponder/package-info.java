/**
 * The facade: load the rules once, then decide problems from any thread. Start at {@link dev.ponder.Ponder}.
 */
@NullMarked
package dev.ponder;

import org.jspecify.annotations.NullMarked;
