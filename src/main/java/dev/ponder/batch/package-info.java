/**
 * Internal. Shares a stream of cases out among the cores, and keeps their results in order.
 */
@NullMarked
package dev.ponder.batch;

import org.jspecify.annotations.NullMarked;
