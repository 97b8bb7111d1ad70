package dev.ponder.internal.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Ponder's own records as bytes, for what a start would otherwise have to work out. Java's serialization and Jackson
 * both take longer to set themselves up than all that they would spare.
 */
public final class PackedRecords {
    private PackedRecords() {}

    public static byte[] pack(Record value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(bytes))) {
            write(value, out);
        } catch (ReflectiveOperationException e) {
            throw new IOException(e);
        }
        return bytes.toByteArray();
    }

    /** Gzip checks its sum at the end, so nothing is believed until all has been read. */
    public static <T extends Record> T unpack(byte[] bytes, Class<T> type) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            return type.cast(
                    Objects.requireNonNull(read(new DataInputStream(new ByteArrayInputStream(in.readAllBytes())))));
        } catch (IOException | ReflectiveOperationException e) {
            throw new IllegalArgumentException(e.toString(), e);
        }
    }

    /** A value is its kind, and then either bytes or so many further values. */
    private static void write(@Nullable Object value, DataOutput out) throws IOException, ReflectiveOperationException {
        List<@Nullable Object> parts = new ArrayList<>();
        byte[] bytes = {};
        String kind = value == null ? "null" : value.getClass().getName();
        if (value instanceof Record) {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.setAccessible(true);
                parts.add(accessor.invoke(value));
            }
        } else if (value instanceof Map<?, ?> map) {
            kind = "map";
            new TreeMap<Object, Object>(map).forEach((key, item) -> parts.addAll(List.of(key, item)));
        } else if (value instanceof Collection<?> items) {
            kind = items instanceof Set ? "set" : "list";
            parts.addAll(items);
        } else {
            bytes = value instanceof byte[] raw ? raw : String.valueOf(value).getBytes(UTF_8);
        }
        out.writeUTF(kind);
        out.writeInt(bytes.length);
        out.write(bytes);
        out.writeInt(parts.size());
        for (Object part : parts) {
            write(part, out);
        }
    }

    private static @Nullable Object read(DataInputStream in) throws IOException, ReflectiveOperationException {
        String kind = in.readUTF();
        byte[] bytes = in.readNBytes(in.readInt());
        String text = kind.equals("[B") ? "" : new String(bytes, UTF_8);
        @Nullable Object[] parts = new Object[in.readInt()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = read(in);
        }
        return switch (kind) {
            case "null" -> null;
            case "[B" -> bytes;
            case "java.lang.String" -> text;
            case "java.lang.Integer" -> Integer.valueOf(text);
            case "java.lang.Long" -> Long.valueOf(text);
            case "java.lang.Boolean" -> Boolean.valueOf(text);
            case "list" -> List.of(parts);
            case "set" -> Set.of(parts);
            case "map" ->
                IntStream.range(0, parts.length / 2)
                        .boxed()
                        .collect(Collectors.toMap(i -> parts[2 * i], i -> parts[2 * i + 1]));
            default -> make(Class.forName(kind), text, parts);
        };
    }

    private static Object make(Class<?> type, String text, @Nullable Object[] parts)
            throws ReflectiveOperationException {
        if (type.isEnum()) {
            return type.getField(text).get(null);
        }
        Constructor<?> only = Stream.of(type.getDeclaredConstructors())
                .filter(each -> each.getParameterCount() == parts.length)
                .findFirst()
                .orElseThrow(NoSuchMethodException::new);
        only.setAccessible(true);
        return only.newInstance(parts);
    }
}
