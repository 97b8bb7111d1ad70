/** Runs a pack's rules within limits, and records how each fact came about. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.inquiry;
