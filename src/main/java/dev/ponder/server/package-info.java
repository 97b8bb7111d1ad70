/**
 * Internal. The decision service: HTTP routes on Javalin, bounded work, live rules and metrics.
 */
@NullMarked
package dev.ponder.server;

import org.jspecify.annotations.NullMarked;
