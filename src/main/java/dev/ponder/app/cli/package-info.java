/** The command line: options in, results on standard output, everything else on standard error. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.cli;
