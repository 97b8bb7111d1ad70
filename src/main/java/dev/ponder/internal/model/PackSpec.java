package dev.ponder.internal.model;

import java.util.List;

/**
 * What it takes to find and compile a pack's rules.
 *
 * @param folders the subfolders of a rules folder that it takes rules from: its own, and then any that it shares
 * @param vocabulary the shipped fact types that its rules may use, its own first
 * @param own whether it is a user's, though it may have the name of a shipped one
 * @param supplied the globals that it gives its rules
 */
public record PackSpec(
        String name,
        List<String> folders,
        Sameness sameness,
        List<Class<?>> vocabulary,
        PackFile settings,
        boolean own,
        List<String> supplied) {
    /** The folder whose rules draw a deduction's verdict. */
    public static final String DEDUCTION = "deduction";

    public PackSpec(String name, List<String> folders, Sameness sameness, List<Class<?>> vocabulary) {
        this(name, folders, sameness, vocabulary, PackFile.NONE, false);
    }

    public PackSpec(
            String name,
            List<String> folders,
            Sameness sameness,
            List<Class<?>> vocabulary,
            PackFile settings,
            boolean own) {
        this(
                name,
                folders,
                sameness,
                vocabulary,
                settings,
                own,
                folders.contains(SEARCH) ? List.of("frontier") : List.of());
    }

    public Semantics semantics() {
        return settings.semantics();
    }

    /** Returns the same pack, which also gives its rules a global. */
    public PackSpec supplying(String global) {
        return new PackSpec(name, folders, sameness, vocabulary, settings, own, List.of(global));
    }

    /** Returns whether a file is one of its rules. A deduction has one of two verdicts: with a pack.yaml, that of report.drl. */
    public boolean takes(String path) {
        return folders.stream().anyMatch(folder -> path.startsWith(folder + "/"))
                && !path.equals(DEDUCTION + (settings.source() == null ? "/report.drl" : "/verdict.drl"));
    }

    /** The folder whose rules every search shares. */
    public static final String SEARCH = "search";

    /** When inserting a fact does nothing, because it counts as one that is there already. */
    public enum Sameness {
        /** When it is that very object. */
        IDENTITY,
        /** When it is equal to one: a shipped fact by its fields, and a declared one by its {@code @key} fields. */
        KEYS,
        /** The same, but a concluded type that has no key goes by all its fields. */
        FIELDS
    }
}
