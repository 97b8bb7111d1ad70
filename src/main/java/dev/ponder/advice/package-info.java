/**
 * The facts with which the rules choose what to weigh next. They hold counts and do arithmetic on them; which weighings
 * to consider, and which is best, is for {@code coins/weigh-next.drl} to say.
 */
@NullMarked
package dev.ponder.advice;

import org.jspecify.annotations.NullMarked;
