/** All that is particular to the pack {@code fakes}. It takes its coins, weighings and lab records from {@code coins}. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.packs.fakes;
