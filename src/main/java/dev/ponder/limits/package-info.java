/**
 * How much work one problem may take, and how large it may be.
 */
@NullMarked
package dev.ponder.limits;

import org.jspecify.annotations.NullMarked;
