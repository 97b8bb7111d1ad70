/** Online judges' input and output formats, each a thin translation to and from one of the packs. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.judge;
