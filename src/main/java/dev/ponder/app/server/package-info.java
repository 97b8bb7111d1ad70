/** The decision service: HTTP routes on Javalin, bounded work, live rules and metrics. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.server;
