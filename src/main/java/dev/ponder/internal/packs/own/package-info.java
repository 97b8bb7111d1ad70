/** Users' packs, which are only DRL: a search, or a deduction whose answer is the facts marked {@code @answer}. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.own;
