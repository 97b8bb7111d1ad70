package dev.ponder.internal.drools;

import dev.ponder.internal.model.Classes;
import dev.ponder.internal.text.Sha256;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A hash of the user's classes that some rules use: those that they name, and those of the same maker that these lead to. A maker's
 * classes share the first two parts of their package, such as {@code com.acme}. So other libraries on a class path do not count.
 */
final class ClassHash {
    private static final Pattern NOT_THE_USERS =
            Pattern.compile("(java|javax|jakarta|jdk|sun|dev/ponder|org/slf4j|org/apache/commons|com/fasterxml)/.*|"
                    + Classes.OF_DROOLS + ".*");
    private static final Pattern IN_SIGNATURE = Pattern.compile("L([^;<>():\\[]+)[;<]");

    private ClassHash() {}

    /** Returns null if they use none. The other names are those of classes that the rules' code need not mention. */
    static @Nullable String of(Bytecode code, Collection<String> others, ClassLoader loader) {
        Set<String> named = new TreeSet<>();
        others.forEach(name -> named.add(name.replace('.', '/')));
        code.classes().values().forEach(bytes -> named.addAll(namesIn(bytes)));
        named.removeIf(name -> code.classes().containsKey(name + ".class"));
        SortedMap<String, String> hashes = new TreeMap<>();
        Deque<String> unread = new ArrayDeque<>(named);
        while (!unread.isEmpty()) {
            String name = unread.pop();
            byte[] bytes = NOT_THE_USERS.matcher(name).matches() ? null : bytesOf(name, loader);
            if (bytes != null) {
                hashes.put(name, Sha256.of(new String(bytes, StandardCharsets.ISO_8859_1)));
                namesIn(bytes).stream()
                        .filter(next -> makerOf(next).equals(makerOf(name)) && named.add(next))
                        .forEach(unread::push);
            }
        }
        return hashes.isEmpty() ? null : Sha256.of(hashes.toString());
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

    /** Reads a class file's constant pool, as chapter 4.4 of the JVM specification has it. */
    private static Set<String> namesIn(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 8, bytes.length - 8))) {
            Map<Integer, String> texts = new HashMap<>();
            List<Integer> classes = new ArrayList<>();
            for (int entry = 1, count = in.readUnsignedShort(); entry < count; entry++) {
                switch (in.readByte()) {
                    case 1 -> texts.put(entry, in.readUTF());
                    case 7 -> classes.add(in.readUnsignedShort());
                    case 8, 16, 19, 20 -> in.skipNBytes(2);
                    case 15 -> in.skipNBytes(3);
                    case 5, 6 -> {
                        in.skipNBytes(8);
                        entry++;
                    }
                    default -> in.skipNBytes(4);
                }
            }
            Set<String> names = new TreeSet<>();
            classes.forEach(entry -> names.add(texts.get(entry)));
            texts.values()
                    .forEach(text -> IN_SIGNATURE.matcher(text).results().forEach(found -> names.add(found.group(1))));
            names.removeIf(name -> !name.matches("(?U)[\\w$]+(/[\\w$]+)*"));
            return names;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
