/** Holds the limits on time, size and memory, and makes the threads that wait for them. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.limits;
