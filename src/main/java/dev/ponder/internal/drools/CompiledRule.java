package dev.ponder.internal.drools;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What only the compiler can tell of a rule: the classes behind its names, with what it inherits and what its queries read.
 *
 * @param facts the class of each variable that stands for a fact in working memory
 * @param salience null if it is worked out for each match
 */
public record CompiledRule(
        List<Reading> readings,
        Map<String, Class<?>> facts,
        String group,
        @Nullable Integer salience,
        @Nullable String activationGroup) {}
