/** What marks the shipped facts, and the two that any pack's rules may match. */
@org.jspecify.annotations.NullMarked
package dev.ponder.engine;
