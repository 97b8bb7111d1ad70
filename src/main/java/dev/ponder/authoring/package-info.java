/**
 * Internal. Tools for people who write rules: listing and exporting them, running their cases, trying them against the
 * checker, and comparing two sets of them.
 */
@NullMarked
package dev.ponder.authoring;

import org.jspecify.annotations.NullMarked;
