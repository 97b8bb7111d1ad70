/** Reads files as people really save them, and keeps other users out of those that Ponder writes. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.io;
