package dev.ponder.internal.model;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One expression of a rule, compiled.
 *
 * @param inputs the numbers of the variables that it takes, in order
 */
public record Formula(String text, List<Integer> inputs, Function<@Nullable Object[], @Nullable Object> code) {}
