package dev.ponder.deduction;

import dev.ponder.engine.Verdict;
import java.util.List;
import java.util.Map;

/** The verdict of a deduction pack that has a {@code pack.yaml}: copies of its answer's facts and of its result globals. */
public record Reported(List<Object> facts, Map<String, Object> globals) implements Verdict {}
