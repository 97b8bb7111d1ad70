/** The decision log, for a program that embeds Ponder. */
@org.jspecify.annotations.NullMarked
package dev.ponder.log;
