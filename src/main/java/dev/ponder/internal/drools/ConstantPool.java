package dev.ponder.internal.drools;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a class file refers to, read as chapter 4.4 of the JVM specification has it. */
final class ConstantPool {
    private static final Pattern IN_SIGNATURE = Pattern.compile("L([^;<>():\\[]+)[;<]");

    private static final Pattern CLASS_NAME = Pattern.compile("(?U)[\\w$]+(/[\\w$]+)*");

    private final Map<Integer, String> texts = new HashMap<>();
    private final Map<Integer, Integer> classes = new HashMap<>();
    private final Map<Integer, Pair> signatures = new HashMap<>();
    private final List<Pair> methods = new ArrayList<>();

    private record Pair(int first, int second) {}

    ConstantPool(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes, 8, bytes.length - 8))) {
            for (int entry = 1, count = in.readUnsignedShort(); entry < count; entry++) {
                switch (in.readByte()) {
                    case 1 -> texts.put(entry, in.readUTF());
                    case 7 -> classes.put(entry, in.readUnsignedShort());
                    case 10, 11 -> methods.add(new Pair(in.readUnsignedShort(), in.readUnsignedShort()));
                    case 12 -> signatures.put(entry, new Pair(in.readUnsignedShort(), in.readUnsignedShort()));
                    case 8, 16, 19, 20 -> in.skipNBytes(2);
                    case 15 -> in.skipNBytes(3);
                    case 5, 6 -> {
                        in.skipNBytes(8);
                        entry++;
                    }
                    default -> in.skipNBytes(4);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Set<String> classNames() {
        Set<String> names = new TreeSet<>();
        classes.values().forEach(entry -> names.add(texts.get(entry)));
        texts.values()
                .forEach(text -> IN_SIGNATURE.matcher(text).results().forEach(found -> names.add(found.group(1))));
        names.removeIf(CLASS_NAME.asMatchPredicate().negate());
        return names;
    }

    /** Returns each method that it calls, such as {@code java/lang/Math.random()D}. */
    Stream<String> members() {
        return methods.stream().map(method -> {
            Pair signature = Objects.requireNonNull(signatures.get(method.second));
            return texts.get(classes.get(method.first)) + "." + texts.get(signature.first)
                    + texts.get(signature.second);
        });
    }
}
