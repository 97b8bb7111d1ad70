/**
 * Internal. The decision log, in SQLite or PostgreSQL. Each record holds the hash of the one before it, and each rule
 * set's text is kept once.
 */
@NullMarked
package dev.ponder.log;

import org.jspecify.annotations.NullMarked;
