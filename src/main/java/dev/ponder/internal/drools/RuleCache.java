package dev.ponder.internal.drools;

import dev.ponder.internal.io.PackedRecords;
import dev.ponder.internal.io.Resources;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import org.drools.base.util.Drools;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Spares the compiler: the build puts the shipped rules into the jar compiled, and a folder can keep others from
 * one start to the next. Whatever is wrong with either, the rules are compiled instead.
 */
public record RuleCache(boolean builtIn, @Nullable PrivateFolder folder) {
    public static final RuleCache NONE = new RuleCache(false, null);
    public static final RuleCache BUILT_IN = new RuleCache(true, null);

    /** Where the built-in entries are on the class path. */
    public static final String RESOURCES = "dev/ponder/compiled/";

    private static final Logger LOG = LoggerFactory.getLogger(RuleCache.class);
    private static final Store JAR = name -> Resources.bytes(RuleCache.class, "/" + RESOURCES + name);
    private static final int MOST_ENTRIES = 200;
    private static final String ENDING = ".rules";
    private static final int OLDEST_JAVA = 17;
    private static final int JAVA = Runtime.version().feature();

    /** Change this with the layout of an entry, with how {@link RuleCompiler} sets the compiler up, or with a remedy. */
    private static final int LAYOUT = 4;

    record Entry(String name, Map<String, Long> dependencies, Bytecode code) {}

    /** Returns the built-in entries together with a folder. */
    public static RuleCache in(Path folder) {
        return new RuleCache(true, new PrivateFolder(folder.toAbsolutePath()));
    }

    /** Links what these very texts compiled to, unless a class that they depend on has changed since. */
    <T> Optional<T> find(List<RuleFile> files, ClassLoader loader, Function<Bytecode, T> link) {
        String hash = RuleFile.hash(files);
        Optional<T> found = Optional.empty();
        // The jar may have been built on an earlier Java than the one that runs it.
        for (int java = JAVA; builtIn && found.isEmpty() && java >= OLDEST_JAVA; java--) {
            found = load(JAR, "the jar", nameOf(hash, java), null, link);
        }
        return found.isPresent() || folder == null
                ? found
                : load(folder::read, folder.path(), nameOf(hash, JAVA), loader, link);
    }

    private interface Store {
        Optional<byte[]> read(String name) throws IOException;
    }

    /** The loader is asked for the classes that the entry depends on. Those of a built-in one were built with it. */
    private static <T> Optional<T> load(
            Store store, Object where, String name, @Nullable ClassLoader loader, Function<Bytecode, T> link) {
        try {
            return store.read(name)
                    .map(bytes -> PackedRecords.unpack(bytes, Entry.class))
                    .filter(entry -> entry.name().equals(name)
                            && (loader == null || Dependencies.areUnchanged(entry.dependencies(), loader)))
                    .map(entry -> link.apply(entry.code()));
        } catch (IOException | RuntimeException | LinkageError e) {
            LOG.warn("Compiling the rules, because the cache in {} cannot be read: {}", where, e.toString());
            return Optional.empty();
        }
    }

    void keep(List<RuleFile> files, Map<String, Long> dependencies, Bytecode code) {
        if (folder == null) {
            return;
        }
        try {
            String name = nameOf(RuleFile.hash(files), JAVA);
            folder.write(name, PackedRecords.pack(new Entry(name, dependencies, code)));
            folder.trim(
                    file -> file.matches("\\p{XDigit}{64}\\" + ENDING + "(\\d+\\" + PrivateFolder.DRAFT + ")?"),
                    MOST_ENTRIES);
        } catch (IOException | UncheckedIOException e) {
            LOG.warn("The compiled rules cannot be kept in {}: {}", folder.path(), e.toString());
        }
    }

    /** Covers all that the compiler's output depends on, but for the classes that the rules use. */
    private static String nameOf(String hash, int java) {
        Properties system = System.getProperties();
        List<String> settings = system.stringPropertyNames().stream()
                .filter(name -> name.startsWith("drools."))
                .sorted()
                .map(name -> name + "=" + system.getProperty(name))
                .toList();
        List<Object> key = List.of(LAYOUT, java, Drools.getFullVersion(), settings, hash);
        return Sha256.of(key.toString()).substring(Sha256.PREFIX.length()) + ENDING;
    }
}
