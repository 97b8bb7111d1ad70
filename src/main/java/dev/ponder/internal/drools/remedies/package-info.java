/**
 * Where Drools gives another answer than the rules' text does, one class for each fault. {@code Remedies} applies them
 * all, and {@code DroolsFaultsTest} shows each fault on plain Drools.
 */
@NullMarked
package dev.ponder.internal.drools.remedies;

import org.jspecify.annotations.NullMarked;
