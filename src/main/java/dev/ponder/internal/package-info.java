/** The machinery, with no promise to users. {@link dev.ponder.internal.Reasoner} is its front. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal;
