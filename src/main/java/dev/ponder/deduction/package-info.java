/** The facts with which {@code rules/deduction/} draws the answer of a pack that only deduces. */
@org.jspecify.annotations.NullMarked
package dev.ponder.deduction;
