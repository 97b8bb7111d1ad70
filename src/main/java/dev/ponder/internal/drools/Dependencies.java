package dev.ponder.internal.drools;

import dev.ponder.internal.model.Classes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Notes each class that the compiler asks for, found or not. Compiled rules are stale once any of those has changed, come
 * or gone, be it one of our facts or a class of the program that embeds us.
 */
final class Dependencies extends ClassLoader {
    private static final String CLASS = ".class";
    private static final long ABSENT = -1;

    /** Java and Drools, whose versions are in the cache's key, and the packages and classes that Drools generates. */
    private static final Pattern BESIDE_THE_POINT =
            Pattern.compile("^java[/$]|^" + Classes.OF_DROOLS + "|/P[0-9A-F]{2}[/.]|[0-9A-F]{32}");

    /** A program can set Drools' compiler up with this file. */
    private static final String SETTINGS = "META-INF/kie.properties.conf";

    private final Set<String> asked = new ConcurrentSkipListSet<>(Set.of(SETTINGS));

    Dependencies(ClassLoader parent) {
        super(parent);
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        note(name.replace('.', '/') + CLASS);
        Class<?> found = super.loadClass(name, resolve);
        noteAncestors(found);
        return found;
    }

    /** Drools finds a fact's inherited properties by reflection, which does not ask this loader. */
    private void noteAncestors(Class<?> type) {
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                .forEach(ancestor -> {
                    note(ancestor.getName().replace('.', '/') + CLASS);
                    noteAncestors(ancestor);
                });
    }

    @Override
    public @Nullable URL getResource(String name) {
        note(name);
        return super.getResource(name);
    }

    private void note(String path) {
        if (path.endsWith(CLASS) && !BESIDE_THE_POINT.matcher(path).find()) {
            asked.add(path);
        }
    }

    /** Returns a checksum of each file that was asked for. */
    Map<String, Long> checksums() {
        return asked.stream().collect(Collectors.toMap(path -> path, path -> checksum(path, getParent())));
    }

    /** Returns whether a loader still has all those files as they were. */
    static boolean areUnchanged(Map<String, Long> checksums, ClassLoader loader) {
        return checksums.entrySet().stream().allMatch(was -> checksum(was.getKey(), loader) == was.getValue());
    }

    private static long checksum(String path, ClassLoader loader) {
        try (InputStream in = loader.getResourceAsStream(path)) {
            CRC32 sum = new CRC32();
            sum.update(in == null ? new byte[0] : in.readAllBytes());
            return in == null ? ABSENT : sum.getValue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
