package dev.ponder.internal.model;

import java.util.Optional;

/** Finds the Java classes that rules name. */
public final class Classes {
    private Classes() {}

    public static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name, false, Classes.class.getClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return Optional.empty();
        }
    }
}
