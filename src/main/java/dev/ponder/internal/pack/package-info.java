/** What a pack provides: {@link dev.ponder.internal.pack.Pack}. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.pack;
