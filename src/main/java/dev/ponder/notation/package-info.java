/**
 * Internal. Reads coin problems as people type them, or as a spreadsheet saves them.
 */
@NullMarked
package dev.ponder.notation;

import org.jspecify.annotations.NullMarked;
