/** The programs that the build and a maintainer run. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.build;
