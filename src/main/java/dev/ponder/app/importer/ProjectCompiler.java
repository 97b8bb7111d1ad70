package dev.ponder.app.importer;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.ClassFiles;
import dev.ponder.internal.model.RuleFile;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.file.PathUtils;

/** Compiles what the rules need of a project that has not been built. The rest of it may well need libraries that are not here. */
final class ProjectCompiler {
    private ProjectCompiler() {}

    /** Returns the class files under their paths. It leaves out those that the user has given. */
    static NavigableMap<String, byte[]> compile(
            DroolsProject project, List<RuleFile> rules, List<Path> classPath, ClassLoader given) {
        Set<String> words = rules.stream()
                .flatMap(file -> Stream.of(file.text().split("(?U)[^\\w$]+")))
                .collect(Collectors.toSet());
        List<Path> named = project.javaFiles.stream()
                .filter(file -> words.contains(nameOf(file)))
                .filter(file -> rootOf(file)
                        .map(root -> given.getResource(FilenameUtils.separatorsToUnix(
                                        root.relativize(file.toAbsolutePath()).toString())
                                .replaceFirst("java$", "class")))
                        .isEmpty())
                .toList();
        NavigableMap<String, byte[]> classes = new TreeMap<>();
        if (named.isEmpty()) {
            return classes;
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw unbuilt(project, "this Java has no compiler");
        }
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(said, Locale.ROOT, StandardCharsets.UTF_8)) {
            Path out = Files.createTempDirectory("ponder-import");
            try {
                files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(out));
                files.setLocationFromPaths(
                        StandardLocation.SOURCE_PATH,
                        project.javaFiles.stream()
                                .flatMap(file -> rootOf(file).stream())
                                .distinct()
                                .toList());
                List<Path> libraries = new ArrayList<>(classPath);
                files.getLocationAsPaths(StandardLocation.CLASS_PATH).forEach(libraries::add);
                files.setLocationFromPaths(StandardLocation.CLASS_PATH, libraries);
                javac.getTask(
                                Writer.nullWriter(),
                                files,
                                said,
                                List.of("-proc:none", "-parameters"),
                                null,
                                files.getJavaFileObjectsFromPaths(named))
                        .call();
                ClassFiles.walk(out, (name, file) -> classes.put(name, Files.readAllBytes(file)));
            } finally {
                PathUtils.deleteDirectory(out);
            }
        } catch (IOException e) {
            throw unbuilt(project, String.valueOf(e.getMessage()));
        }
        said.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .findFirst()
                .ifPresent(error -> {
                    throw unbuilt(
                            project,
                            (error.getSource() == null
                                            ? ""
                                            : Path.of(error.getSource().getName())
                                                            .getFileName() + ":" + error.getLineNumber() + ": ")
                                    + error.getMessage(Locale.ROOT)
                                            .lines()
                                            .findFirst()
                                            .orElse(""));
                });
        return classes;
    }

    private static String nameOf(Path file) {
        return FilenameUtils.getBaseName(file.toString());
    }

    private static Optional<Path> rootOf(Path file) {
        return Stream.iterate(file.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(folder -> folder.endsWith("java") || folder.endsWith("src"))
                .findFirst();
    }

    private static BadInputException unbuilt(DroolsProject project, String cause) {
        return new BadInputException(project.source + ": its classes are not built, and cannot be compiled here ("
                + cause + "); expected it built first, as by mvn compile");
    }
}
