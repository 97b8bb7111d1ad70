/** Tools for people who write rules: to list, export, test, check and compare them. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.authoring;
