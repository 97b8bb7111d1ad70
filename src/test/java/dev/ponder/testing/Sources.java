package dev.ponder.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Compiles a user's classes, as their own build would. */
public final class Sources {
    private Sources() {}

    /** Returns the folder of classes. */
    public static Path compile(Path sources, Path classes) {
        try (Stream<Path> files = Files.walk(sources)) {
            Stream<String> java = files.map(Path::toString).filter(name -> name.endsWith(".java"));
            String[] arguments = Stream.concat(Stream.of("-proc:none", "-d", classes.toString()), java)
                    .toArray(String[]::new);
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                    .isZero();
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
