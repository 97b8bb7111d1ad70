/** Decision tables, through Drools' own readers and its own compiler of them. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.drools.tables;
