/** The facts with which {@code rules/fakes/} argues. They do arithmetic on sets of coins, and leave it to the rules what a scale would show. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.fakes.cases;
