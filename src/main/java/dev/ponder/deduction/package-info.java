/**
 * Internal. A deduction pack that is only DRL: facts go in, rules run until nothing more follows, and the facts of the
 * types marked {@code @answer} come out.
 */
@NullMarked
package dev.ponder.deduction;

import org.jspecify.annotations.NullMarked;
