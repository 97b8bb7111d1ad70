package dev.ponder.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs real processes, with the JDK that runs the tests first on the path. */
public final class Shell {
    public static final Path JAR = Path.of("target/ponder.jar").toAbsolutePath();

    /** The start of a command that runs the jar, with a place for the JVM's options. */
    public static final String JAVA_JAR = "java -XX:TieredStopAtLevel=1 %s -jar '" + JAR + "' ";

    private Shell() {}

    public static Outcome run(Path folder, String script) throws IOException, InterruptedException {
        assumeTrue(Files.isExecutable(Path.of("/bin/sh")), "there is no POSIX shell");
        // Through a file, because the locale of this JVM may not be able to pass the script as an argument.
        Path source = Files.writeString(Files.createTempFile("script", ".sh"), script);
        Path out = Files.createTempFile("out", ".txt");
        Path err = Files.createTempFile("err", ".txt");
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", source.toString())
                .directory(folder.toFile())
                .redirectInput(new File("/dev/null"))
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        shell.environment().remove("JAVA_TOOL_OPTIONS");
        shell.environment().merge("PATH", System.getProperty("java.home") + "/bin", (path, jdk) -> jdk + ":" + path);
        Process process = shell.start();
        try {
            if (!process.waitFor(10, TimeUnit.MINUTES)) {
                throw new AssertionError("it hangs: " + script);
            }
            return new Outcome(process.exitValue(), Files.readString(out, UTF_8), Files.readString(err, UTF_8));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            for (Path file : new Path[] {source, out, err}) {
                Files.delete(file);
            }
        }
    }
}
