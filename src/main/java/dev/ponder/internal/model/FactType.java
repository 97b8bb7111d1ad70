package dev.ponder.internal.model;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A type of fact, as a rule's author sees it: a shipped class, or a declaration in DRL.
 *
 * @param namespace its package
 * @param file where it is declared, or "" for a class
 * @param parent the name of the declared type that it extends
 * @param given whether it is marked {@code @given}: a problem may bring such facts
 * @param answer whether it is marked {@code @answer}: such facts make up a deduction pack's answer
 */
public record FactType(
        String name,
        String namespace,
        String file,
        int line,
        @Nullable String parent,
        List<Property> fields,
        boolean given,
        boolean answer) {
    private static final ClassValue<Map<String, Method>> READERS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> type) {
            return Collections.unmodifiableMap(findReaders(type));
        }
    };

    /** Methods that are there for Java and for the proof, not for rules. */
    private static final Set<String> PLUMBING = Set.of("toString", "hashCode", "asValue");

    /**
     * Something that a pattern can test.
     *
     * @param initial its default, as written
     */
    public record Property(
            String name, String type, @Nullable String initial, List<Bound> bounds) {}

    public static FactType of(Class<?> type) {
        List<Property> fields = new ArrayList<>();
        readersOf(type)
                .forEach((name, reader) -> fields.add(new Property(
                        name,
                        reader.getGenericReturnType().getTypeName().replaceAll("[\\w.]+[.$]", ""),
                        null,
                        List.of())));
        return new FactType(
                type.getSimpleName(), type.getPackageName(), "", 0, null, List.copyOf(fields), false, false);
    }

    /** Returns the methods behind a class's fields: its record components, and then what it works out from them. */
    public static Map<String, Method> readersOf(Class<?> type) {
        return READERS.get(type);
    }

    private static Map<String, Method> findReaders(Class<?> type) {
        Map<String, Method> readers = new LinkedHashMap<>();
        Stream.ofNullable(type.getRecordComponents())
                .flatMap(Arrays::stream)
                .forEach(component -> readers.put(component.getName(), component.getAccessor()));
        Arrays.stream(type.getMethods())
                .filter(method -> method.getParameterCount() == 0 && method.getReturnType() != void.class)
                .filter(method -> !Modifier.isStatic(method.getModifiers()))
                .filter(method -> method.getDeclaringClass() != Object.class && !PLUMBING.contains(method.getName()))
                .sorted(Comparator.comparing(FactType::propertyName))
                .forEach(method -> readers.putIfAbsent(propertyName(method), method));
        return readers;
    }

    private static String propertyName(Method reader) {
        String name = reader.getName().replaceFirst("^(get|is)(?=\\p{Lu})", "");
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    /** Returns where it is declared or, for a class, its package. */
    public String place() {
        return file.isEmpty() ? namespace : file + ":" + line;
    }

    public String clashWith(FactType earlier) {
        return "the type " + name + " is declared already, at " + earlier.place() + "; expected it once";
    }

    /** Returns the name to import it by. */
    public String fullName() {
        return namespace + "." + name;
    }
}
