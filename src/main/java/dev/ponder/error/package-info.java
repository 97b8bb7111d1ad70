/**
 * The three ways in which a problem goes undecided: bad input, a limit, or a failure of the rules. None of them
 * is ever reported as an answer.
 */
@org.jspecify.annotations.NullMarked
package dev.ponder.error;
