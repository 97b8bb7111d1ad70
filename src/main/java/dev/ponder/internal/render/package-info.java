/** Text, DOT and HTML for any proof. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.render;
