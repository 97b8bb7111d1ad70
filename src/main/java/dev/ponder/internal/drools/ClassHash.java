package dev.ponder.internal.drools;

import dev.ponder.internal.model.Classes;
import dev.ponder.internal.text.Sha256;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A hash of the user's classes that some rules use: those that they name, and those of the same maker that these lead to. A maker's
 * classes share the first two parts of their package, such as {@code com.acme}. So other libraries on a class path do not count.
 */
final class ClassHash {
    private static final Pattern NOT_THE_USERS =
            Pattern.compile("(java|javax|jakarta|jdk|sun|dev/ponder|org/slf4j|org/apache/commons|com/fasterxml)/.*|"
                    + Classes.OF_DROOLS + ".*");
    private static final Pattern OUTSIDE = Pattern.compile(
            String.join(
                    "|",
                    "java/time/\\w+\\.now\\((Ljava/time/ZoneId;)?\\).*",
                    "java/time/Clock\\.system.*",
                    "java/(time/ZoneId\\.systemDefault|util/(TimeZone|Locale)\\.getDefault|text/SimpleDateFormat\\.<init>)\\(.*",
                    "java/util/(Date|GregorianCalendar)\\.<init>\\(\\)V",
                    "java/util/Calendar\\.getInstance\\(.*",
                    "java/lang/System\\.(currentTimeMillis|nanoTime|getenv|getProperty)\\(.*",
                    "java/(lang/Math\\.random|util/UUID\\.randomUUID)\\(.*",
                    "java/[\\w/]*Random\\.(<init>\\(\\)V|current\\(.*)",
                    "java/(io/File\\w*|nio/file/Files|net/[\\w/]+|sql/(DriverManager|Connection)|util/Scanner)\\.[\\w<>]+\\(.*"));

    private static final Pattern BY_THE_MACHINE = Pattern.compile(String.join(
            "|",
            "java/util/(concurrent/Concurrent|Identity)?Hash(Map|Set)\\.<init>.*",
            "java/util/((Set|Map)\\.(of|copyOf)\\w*|stream/Collectors\\.(toSet|toMap|groupingBy))\\(.*",
            ".*/CollectSetAccumulateFunction\\..*",
            "java/(lang/String\\.format(ted)?\\(Ljava/lang/String|lang/String\\.formatted|text/).*"));

    private ClassHash() {}

    /** Returns null if they use none. The other names are those of classes that the rules' code need not mention. */
    static @Nullable String of(Bytecode code, Collection<String> others, ClassLoader loader) {
        SortedMap<String, String> hashes = new TreeMap<>();
        usedBy(code, others, loader)
                .forEach((name, bytes) -> hashes.put(name, Sha256.of(new String(bytes, StandardCharsets.ISO_8859_1))));
        return hashes.isEmpty() ? null : Sha256.of(hashes.toString());
    }

    /** Names a call, in the rules or those classes, whose result need not be the same from one run to the next. */
    static Optional<String> outsideCall(Bytecode code, ClassLoader loader) {
        return firstCall(OUTSIDE, code, loader);
    }

    /** Names one that may put the same things in another order, or write them otherwise, on another machine or in another process. */
    static Optional<String> machineCall(Bytecode code, ClassLoader loader) {
        return firstCall(BY_THE_MACHINE, code, loader);
    }

    private static Optional<String> firstCall(Pattern kind, Bytecode code, ClassLoader loader) {
        return Stream.concat(
                        code.classes().values().stream().map(bytes -> Map.entry("the rules call ", bytes)),
                        usedBy(code, List.of(), loader).entrySet().stream()
                                .map(each -> Map.entry(
                                        "the class " + each.getKey().replace('/', '.') + " calls ", each.getValue())))
                .flatMap(each -> new ConstantPool(each.getValue())
                        .members()
                        .filter(kind.asMatchPredicate())
                        .map(call -> each.getKey()
                                + call.replaceAll(".*/(?=[^(]*\\()|\\(.*", "").replaceFirst("(.*)\\.<init>", "new $1")
                                + "()"))
                .sorted()
                .findFirst();
    }

    private static Map<String, byte[]> usedBy(Bytecode code, Collection<String> others, ClassLoader loader) {
        Set<String> named = new TreeSet<>();
        others.forEach(name -> named.add(name.replace('.', '/')));
        code.classes().values().forEach(bytes -> named.addAll(namesIn(bytes)));
        named.removeIf(name -> code.classes().containsKey(name + ".class"));
        Map<String, byte[]> used = new TreeMap<>();
        Deque<String> unread = new ArrayDeque<>(named);
        while (!unread.isEmpty()) {
            String name = unread.pop();
            byte[] bytes = NOT_THE_USERS.matcher(name).matches() ? null : bytesOf(name, loader);
            if (bytes != null) {
                used.put(name, bytes);
                namesIn(bytes).stream()
                        .filter(next -> makerOf(next).equals(makerOf(name)) && named.add(next))
                        .forEach(unread::push);
            }
        }
        return used;
    }

    private static String makerOf(String name) {
        List<String> parts = List.of(name.split("/", -1));
        return String.join("/", parts.subList(0, Math.min(2, parts.size() - 1)));
    }

    private static byte @Nullable [] bytesOf(String name, ClassLoader loader) {
        try (InputStream in = loader.getResourceAsStream(name + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Set<String> namesIn(byte[] bytes) {
        return new ConstantPool(bytes).classNames();
    }
}
