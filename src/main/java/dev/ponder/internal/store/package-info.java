/** The decision log, in SQLite or PostgreSQL. Each record holds the hash of the one before it. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.store;
