/**
 * Runs a pack's rules once, within limits, and records how each fact came about. It knows no puzzle. Internal,
 * but for the marker types that facts implement.
 */
@NullMarked
package dev.ponder.engine;

import org.jspecify.annotations.NullMarked;
