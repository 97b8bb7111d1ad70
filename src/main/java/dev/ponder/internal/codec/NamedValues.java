package dev.ponder.internal.codec;

import dev.ponder.internal.model.FactType;
import java.lang.reflect.Method;
import java.time.temporal.Temporal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.jspecify.annotations.Nullable;

/** Finds the values that the text of a test names, such as {@code income} or {@code $home.rent}. */
public final class NamedValues {
    /** Stands for a value that is too large for a sentence, or cannot be found. */
    public static final Object UNSHOWN = new Object();

    private static final Pattern PATH = Pattern.compile(
            "(?U)\"(?:[^\"\\\\]|\\\\.)*+\"|(?<![\\w$.])([$\\p{Ll}][\\w$]*+(?:!?\\.\\p{Ll}\\w*+(?:\\(\\s*\\))?)*+)(\\s*\\()?");
    private static final int LONGEST_LIST = 5;

    private NamedValues() {}

    /** Returns each name as it is written, with the variable or field that it starts from and the fields that it follows. */
    public static Map<String, List<String>> in(String test) {
        Map<String, List<String>> paths = new LinkedHashMap<>();
        PATH.matcher(test)
                .results()
                .filter(found -> found.group(1) != null)
                .map(found ->
                        found.group(2) == null ? found.group(1) : found.group(1).replaceFirst("(^|!?\\.)\\w+$", ""))
                .filter(label -> !label.isEmpty())
                .forEach(label -> paths.put(
                        label,
                        Stream.of(label.split("!?\\."))
                                .map(NamedValues::fieldOf)
                                .toList()));
        return paths;
    }

    private static String fieldOf(String step) {
        return StringUtils.uncapitalize(
                step.replaceFirst("^(?:get|is)(\\p{Lu}\\w*)\\(", "$1(").replaceFirst("\\(.*", ""));
    }

    public static @Nullable Object follow(@Nullable Object start, List<String> path) {
        Object value = start;
        for (String name : path) {
            value = step(value, name);
        }
        return value;
    }

    private static @Nullable Object step(@Nullable Object from, String name) {
        if (from instanceof Collection<?> items && name.equals("size")) {
            return items.size();
        }
        if (from instanceof Number && name.endsWith("Value")) {
            return from;
        }
        if (from instanceof Temporal) {
            Method part = FactType.readersOf(from.getClass()).get(name);
            return part == null ? UNSHOWN : Failable.call(() -> part.invoke(from));
        }
        Optional<FactClass.Property> field =
                from == null ? Optional.empty() : FactClass.of(from.getClass()).field(name);
        return from == null || field.isEmpty() ? UNSHOWN : field.get().get(from);
    }

    public static boolean isSmall(@Nullable Object value) {
        if (value instanceof Collection<?> items) {
            return items.size() <= LONGEST_LIST && items.stream().allMatch(NamedValues::isSmall);
        }
        return value instanceof Enum
                || (value != null
                        && value.getClass() != Object.class
                        && !(value instanceof Map)
                        && !value.getClass().isArray()
                        && FactClass.isPlatform(value.getClass()));
    }
}
