/** The facts with which {@code fakes/weigh-next.drl} counts and {@code fakes/strategy.drl} plays. The rules choose, and go back on a choice. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.fakes.advice;
