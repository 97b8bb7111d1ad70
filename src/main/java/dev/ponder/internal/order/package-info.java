/** Works out which rules can change what others test, and from that the order in which they fire. */
@NullMarked
package dev.ponder.internal.order;

import org.jspecify.annotations.NullMarked;
