/**
 * Tells a decision to a person. It works from the recorded steps, so it needs neither the rules nor the engine.
 */
@NullMarked
package dev.ponder.explain;

import org.jspecify.annotations.NullMarked;
