/** Words things for people to read, and undoes what happens to typed text. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.text;
