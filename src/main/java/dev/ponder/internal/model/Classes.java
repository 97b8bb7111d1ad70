package dev.ponder.internal.model;

import java.util.Optional;

/** Finds the Java classes that rules name. */
public final class Classes {
    /** Matches the start of the name or the path of one of Drools' own. Many projects begin as its examples, under {@code org.drools}. */
    public static final String OF_DROOLS =
            "org[./$](kie|drools[./$](base|codegen|commands|compiler|core|drl|ecj|io|kiesession|model|modelcompiler|mvel|mvelcompiler|tms|util|wiring))[./$]";

    private Classes() {}

    /** Finds one of Java's or of Ponder's. */
    public static Optional<Class<?>> load(String name) {
        return load(name, Classes.class.getClassLoader());
    }

    /** A nested class may be named with a dot, as in Java. */
    public static Optional<Class<?>> load(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException | LinkageError e) {
            String nested = name.replaceFirst("^(.*\\b\\p{Lu}[\\w$]*)\\.([^.]+)$", "$1\\$$2");
            return nested.equals(name) ? Optional.empty() : load(nested, loader);
        }
    }
}
