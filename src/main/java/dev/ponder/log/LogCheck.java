package dev.ponder.log;

import dev.ponder.check.Verification;
import java.util.List;
import java.util.Map;

/**
 * What {@code ponder log verify} says.
 *
 * @param faults each break in the chain, and each decision that is rejected or that a limit left unchecked
 * @param words how many decisions got each
 * @param head the last record's hash. Keep it elsewhere, if there is no fault
 */
public record LogCheck(List<String> faults, Map<Verification.Status, Long> words, String head) {
    public LogCheck {
        faults = List.copyOf(faults);
        words = Map.copyOf(words);
    }
}
