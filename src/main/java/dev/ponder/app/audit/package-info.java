/** An auditor's questions of the log, and receipts. */
@org.jspecify.annotations.NullMarked
package dev.ponder.app.audit;
