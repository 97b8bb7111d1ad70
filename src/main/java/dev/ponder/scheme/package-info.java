/**
 * Internal. Fixed weighing schemes, whose weighings are all chosen in advance. A scheme is generated without rules and
 * without a proof, and is trusted only once every case of it has been through the rules.
 */
@NullMarked
package dev.ponder.scheme;

import org.jspecify.annotations.NullMarked;
