/**
 * Tells a decision to a person. It works from the recorded steps, so a decision still explains itself after
 * its rules have changed.
 */
@NullMarked
package dev.ponder.explain;

import org.jspecify.annotations.NullMarked;
