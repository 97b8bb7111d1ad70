package dev.ponder.log;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A record of the log, without its decision.
 *
 * @param number its place in the chain, from 1
 * @param time null only in an erased record of schema 1
 * @param hash covers it and all before it
 */
public record LogRecord(
        long number,
        String id,
        @Nullable Instant time,
        String pack,
        String status,
        String headline,
        @Nullable String caller,
        List<String> subjects,
        String hash) {
    public LogRecord {
        subjects = List.copyOf(subjects);
    }
}
