/**
 * Internal. Reads text as people really save it, and words things for people to read.
 */
@NullMarked
package dev.ponder.text;

import org.jspecify.annotations.NullMarked;
