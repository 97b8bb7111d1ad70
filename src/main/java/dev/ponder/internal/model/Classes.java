package dev.ponder.internal.model;

import java.util.Optional;

/** Finds the Java classes that rules name. */
public final class Classes {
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
