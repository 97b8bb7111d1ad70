/**
 * Internal. What the file system needs for safety: links that are followed once, and files that only their owner can
 * read.
 */
@NullMarked
package dev.ponder.files;

import org.jspecify.annotations.NullMarked;
