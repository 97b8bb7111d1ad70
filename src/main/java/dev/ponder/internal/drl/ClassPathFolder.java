package dev.ponder.internal.drl;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.model.ShippedHashes;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Reads a rules folder that is on a class path: in a directory, in a jar, or in a jar inside a jar. */
final class ClassPathFolder {
    private ClassPathFolder() {}

    static NavigableMap<String, ByteBuffer> bundled() {
        URL list =
                Objects.requireNonNull(ShippedHashes.class.getResource(ShippedHashes.RESOURCE), ShippedHashes.RESOURCE);
        try {
            return read(list, ShippedHashes.NAME, "");
        } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
            throw new RuleFailureException("the shipped rules cannot be read: " + e, e);
        }
    }

    /** Where several entries of the class path have a file, the first one's counts, as it does for a class. */
    static NavigableMap<String, ByteBuffer> read(ClassLoader loader, String folder) {
        String root = folder.replaceAll("^/+|/+$", "") + "/";
        NavigableMap<String, ByteBuffer> contents = new TreeMap<>();
        try {
            List<URL> found = Collections.list(loader.getResources(root));
            for (URL url : found) {
                read(url, "", "").forEach(contents::putIfAbsent);
            }
            // A jar need not list its folders, and then has to be searched.
            for (URL manifest :
                    found.isEmpty() ? Collections.list(loader.getResources(JarFile.MANIFEST_NAME)) : List.<URL>of()) {
                if (manifest.openConnection() instanceof JarURLConnection) {
                    read(manifest, JarFile.MANIFEST_NAME, root).forEach(contents::putIfAbsent);
                }
            }
        } catch (IOException | URISyntaxException | FileSystemNotFoundException e) {
            throw new RuleFailureException(folder + ": the rules cannot be read from the class path: " + e, e);
        }
        if (contents.isEmpty()) {
            throw new RuleFailureException(folder + ": there are no rules in such a folder on the class path; expected "
                    + "resources such as " + root + "coins/mine.drl");
        }
        return contents;
    }

    /** Reads the folder that is found by taking one ending off a resource's path, and putting another on. */
    private static NavigableMap<String, ByteBuffer> read(URL resource, String off, String on)
            throws IOException, URISyntaxException {
        if (!(resource.openConnection() instanceof JarURLConnection connection)) {
            Path path = Path.of(resource.toURI());
            return FolderContents.read(List.of(off.isEmpty() ? path : path.resolveSibling(on)))
                    .get(0)
                    .files();
        }
        String name = connection.getEntryName();
        String root = name.substring(0, name.length() - off.length()) + on;
        NavigableMap<String, ByteBuffer> contents = new TreeMap<>();
        // A cached jar is shared with the whole program, and is not ours to close.
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String path = entry.getName().startsWith(root) ? entry.getName().substring(root.length()) : null;
                if (path != null && RuleFolder.isWanted(path)) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        contents.put(path, ByteBuffer.wrap(in.readAllBytes()));
                    }
                } else if (path != null && !entry.isDirectory()) {
                    StrayFiles.refuse(path, () -> jar.getInputStream(entry));
                }
            }
        }
        return contents;
    }
}
