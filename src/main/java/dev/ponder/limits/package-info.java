/** How much work one problem may take. */
@org.jspecify.annotations.NullMarked
package dev.ponder.limits;
