/** What any search keeps outside working memory, and how its plan is read off the proof. */
@org.jspecify.annotations.NullMarked
package dev.ponder.internal.search;
