/**
 * Internal. Online judges' input and output formats, each a thin translation to and from one of the packs.
 */
@NullMarked
package dev.ponder.judge;

import org.jspecify.annotations.NullMarked;
