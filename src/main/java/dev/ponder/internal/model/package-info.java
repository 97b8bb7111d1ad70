/** A pack's rules as typed data: rules, conditions, fact types and their places. It knows nothing of Drools. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.model;
