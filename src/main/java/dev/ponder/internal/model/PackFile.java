package dev.ponder.internal.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A pack's {@code pack.yaml}.
 *
 * @param source null if the pack has none
 * @param lines the line of each part, under its JSON Pointer
 * @param focus agenda groups, in the order of their turns
 */
public record PackFile(
        @Nullable RuleFile source,
        Map<String, Integer> lines,
        Semantics semantics,
        List<String> given,
        List<String> answer,
        Map<String, Supply> globals,
        List<String> focus,
        boolean equality,
        @Nullable SubjectField subject) {
    public static final String NAME = "pack.yaml";

    public static final PackFile NONE =
            new PackFile(null, Map.of(), Semantics.PONDER, List.of(), List.of(), Map.of(), List.of(), false, null);

    /** Where a global's value comes from. */
    public enum Supply {
        /** It starts empty, and is part of the answer. */
        RESULT,
        /** The problem brings it. */
        GIVEN,
        /** It is a logger, which writes where Ponder's own does. */
        LOG
    }

    /** Returns whether one of its lists names a declared type, with its package or without. */
    public static boolean names(List<String> list, FactType type) {
        return list.contains(type.name()) || list.contains(type.fullName());
    }

    public Mistake mistake(String pointer, String cause) {
        return Objects.requireNonNull(source).mistake(lines.getOrDefault(pointer, 1), cause);
    }
}
