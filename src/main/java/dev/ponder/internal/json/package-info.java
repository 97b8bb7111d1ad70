/** Reads JSON strictly, so that a mistake gets a message with its place and what was expected. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.json;
