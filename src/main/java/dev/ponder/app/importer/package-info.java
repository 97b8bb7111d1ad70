/** Makes a pack of a project that was written for Drools. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.importer;
