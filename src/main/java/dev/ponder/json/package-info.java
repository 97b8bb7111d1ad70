/**
 * Internal. Reads JSON strictly, so that a mistake gets a message with its line and what was expected.
 */
@NullMarked
package dev.ponder.json;

import org.jspecify.annotations.NullMarked;
