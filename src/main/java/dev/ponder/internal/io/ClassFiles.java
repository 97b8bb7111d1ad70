package dev.ponder.internal.io;

import dev.ponder.error.RuleFailureException;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A user's jars and folders of classes, read whole. So the rules keep one version of them, even if the files are replaced meanwhile.
 * Ponder's own classes and libraries come first.
 */
public final class ClassFiles extends ClassLoader {
    /** Where a Spring Boot jar and a war keep their own. */
    private static final Pattern NESTING = Pattern.compile("^(BOOT-INF|WEB-INF)/classes/");

    private static final Pattern GENERATED = Pattern.compile("org/drools/(\\w+/factmodel/GeneratedFact|model/)");

    private final Map<String, byte[]> files = new HashMap<>();

    static {
        registerAsParallelCapable();
    }

    private ClassFiles() {
        super("classes", ClassFiles.class.getClassLoader());
    }

    /** Where several have a file, the first one's counts. */
    public static ClassLoader read(List<Path> paths) {
        return read(Map.of(), paths);
    }

    /** The same, after some files that are at hand. */
    public static ClassLoader read(Map<String, byte[]> first, List<Path> paths) {
        ClassFiles loader = new ClassFiles();
        loader.files.putAll(first);
        for (Path path : paths) {
            Map<String, byte[]> found = new HashMap<>();
            walk(path, (name, file) -> found.put(NESTING.matcher(name).replaceFirst(""), Files.readAllBytes(file)));
            if (Files.isDirectory(path) && found.keySet().stream().noneMatch(name -> name.endsWith(".class"))) {
                throw new RuleFailureException(
                        path
                                + ": there are no classes in this folder; expected a jar, or compiled classes such as target/classes");
            }
            found.forEach((name, bytes) -> {
                if (!isMadeByDrools(name, bytes)) {
                    loader.files.putIfAbsent(name, bytes);
                }
            });
        }
        return loader.files.isEmpty() ? loader.getParent() : loader;
    }

    /** A kjar has classes for its declared types and its rules, and those would stand in for what is compiled here. */
    private static boolean isMadeByDrools(String name, byte[] bytes) {
        return name.endsWith(".class")
                && GENERATED
                        .matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                        .find();
    }

    /** Returns something that changes whenever one of the files does. It reads none of them. */
    public static String stamp(List<Path> paths) {
        StringBuilder stamp = new StringBuilder();
        for (Path path : paths) {
            try (Stream<Path> found = Files.walk(path.toRealPath(), FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : found.sorted().toList()) {
                    stamp.append(file + " " + Files.size(file) + " " + Files.getLastModifiedTime(file) + "\n");
                }
            } catch (IOException | UncheckedIOException e) {
                throw unreadable(path, e);
            }
        }
        return stamp.toString();
    }

    /** Hands over each file in a jar or under a folder, with its path there. */
    public static void walk(Path path, IOBiConsumer<String, Path> reader) {
        try (FileSystem jar = Files.isDirectory(path) ? null : FileSystems.newFileSystem(path.toRealPath())) {
            Path root = jar == null ? path.toRealPath() : jar.getPath("/");
            try (Stream<Path> found = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : found.filter(Files::isRegularFile).sorted().toList()) {
                    reader.accept(root.relativize(file).toString().replace(File.separatorChar, '/'), file);
                }
            }
        } catch (IOException | UncheckedIOException | ProviderNotFoundException e) {
            throw unreadable(path, e);
        }
    }

    private static RuleFailureException unreadable(Path path, Exception e) {
        String cause = e instanceof NoSuchFileException
                ? "there is no such file"
                : e instanceof ProviderNotFoundException ? "this is not a jar" : "cannot be read: " + e.getMessage();
        return new RuleFailureException(path + ": " + cause + "; expected a jar or a folder", e);
    }

    /** Returns a loader that has both a program's classes and ours. */
    public static ClassLoader beside(ClassLoader theirs) {
        ClassLoader ours = ClassFiles.class.getClassLoader();
        for (ClassLoader each = theirs; each != null; each = each.getParent()) {
            if (each.equals(ours)) {
                return theirs;
            }
        }
        return new ClassLoader("classes", ours) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                return theirs.loadClass(name);
            }

            @Override
            protected @Nullable URL findResource(String name) {
                return theirs.getResource(name);
            }
        };
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = files.get(name.replace('.', '/') + ".class");
        if (code == null) {
            throw new ClassNotFoundException(name);
        }
        return defineClass(name, code, 0, code.length);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        byte[] bytes = files.get(name);
        return bytes == null ? null : Uncheck.get(() -> address(name, bytes));
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        // Drools would take a kjar's own settings and services for its own.
        return Collections.enumeration(Stream.ofNullable(name.startsWith("META-INF/") ? null : findResource(name))
                .toList());
    }

    @SuppressWarnings("deprecation") // Java 17 has no other way to give a URL its handler.
    private static URL address(String name, byte[] bytes) throws IOException {
        return new URL("classes", null, -1, "/" + name, new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(bytes);
                    }
                };
            }
        });
    }
}
