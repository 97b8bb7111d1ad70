package dev.ponder.testing;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the programs that some tests need. */
public final class Programs {
    private Programs() {}

    /** Looks in some folders and then on the path. Without the program the test is skipped, or in CI fails. */
    public static Path require(String name, List<Path> folders) {
        return Stream.concat(
                        folders.stream(),
                        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                                .map(Path::of))
                .map(folder -> folder.resolve(name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> {
                    if ("true".equals(System.getenv("CI"))) {
                        throw new AssertionError(name + " is not installed, and CI needs it");
                    }
                    return abort(name + " is not installed");
                });
    }
}
