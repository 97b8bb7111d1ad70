package dev.ponder.internal.model;

import dev.ponder.error.RuleFailureException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.reflect.TypeUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes what a global holds when it is not given: an empty result, or a logger. */
public final class Blanks {
    private static final List<Class<?>> COLLECTIONS = List.of(
            ArrayList.class, LinkedHashSet.class, LinkedHashMap.class, TreeSet.class, TreeMap.class, LinkedList.class);
    private static final String LOGGER = "rules";

    private Blanks() {}

    public static boolean canMake(PackFile.Supply supply, Type type) {
        Class<?> raw = TypeUtils.getRawType(type, Object.class);
        return supply == PackFile.Supply.LOG
                ? raw == Logger.class || raw == java.util.logging.Logger.class
                : constructorOf(raw).isPresent();
    }

    public static Object make(PackFile.Supply supply, Type type) {
        Class<?> raw = TypeUtils.getRawType(type, Object.class);
        if (supply == PackFile.Supply.LOG) {
            return raw == Logger.class ? LoggerFactory.getLogger(LOGGER) : java.util.logging.Logger.getLogger(LOGGER);
        }
        if (raw == List.class) {
            return new ArrayList<>();
        }
        try {
            return constructorOf(raw).orElseThrow().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new RuleFailureException(
                    "an empty " + raw.getSimpleName() + " cannot be made: " + ExceptionUtils.getRootCause(e), e);
        }
    }

    /** The collections keep their order, so that one problem always gives the same bytes. */
    private static Optional<Constructor<?>> constructorOf(Class<?> type) {
        Class<?> concrete =
                COLLECTIONS.stream().filter(type::isAssignableFrom).findFirst().orElse(type);
        return Stream.of(concrete.getConstructors())
                .filter(each -> each.getParameterCount() == 0
                        && !Modifier.isAbstract(concrete.getModifiers())
                        && concrete != String.class)
                .findFirst();
    }
}
