package dev.ponder.log;

/**
 * The durable record that stands for a submission.
 *
 * @param isNew false if an earlier record had the same idempotency key, so that nothing was added
 */
public record Receipt(Heading heading, boolean isNew) {}
