/**
 * Internal. Finds rule files, lays users' folders over the shipped ones, and compiles the result. It also keeps
 * what Drools forgets: each rule's file, line and sentence.
 */
@NullMarked
package dev.ponder.rules;

import org.jspecify.annotations.NullMarked;
