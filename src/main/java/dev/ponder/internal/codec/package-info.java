/** The one way between a fact and its JSON, in both directions, and the copies that a proof keeps of facts. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.codec;
