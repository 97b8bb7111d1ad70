/** What compiled rules call to compare and add numbers as numbers, whatever their Java types. */
@NullMarked
package dev.ponder.internal.numbers;

import org.jspecify.annotations.NullMarked;
