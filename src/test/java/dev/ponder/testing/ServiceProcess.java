package dev.ponder.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code ponder serve} from the built jar, on a free port of loopback. What it logs goes to {@code serve.log}. */
public record ServiceProcess(Process process, URI address) implements AutoCloseable {
    /** Trades top speed for a quick start. */
    public static final List<String> QUICK = List.of("-XX:TieredStopAtLevel=1");

    public static ServiceProcess start(Path folder, List<String> jvmOptions, String... options) throws IOException {
        List<String> command = new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/java"));
        command.addAll(jvmOptions);

        command.addAll(List.of("-jar", Shell.JAR.toString(), "serve", "--port", "0"));
        command.addAll(List.of(options));
        return start(folder, new ProcessBuilder(command));
    }

    /** Runs any command that starts the service. */
    public static ServiceProcess start(Path folder, ProcessBuilder builder) throws IOException {
        Path log = folder.resolve("serve.log");
        builder.directory(folder.toFile()).redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
        builder.environment().remove("PONDER_TOKEN");
        Process process = builder.start();
        String line = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8)).readLine();
        if (line == null) {
            throw new AssertionError("it did not start: " + Files.readString(log));
        }
        return new ServiceProcess(process, URI.create(line.replace("Listening on ", "")));
    }

    public Client client() {
        return new Client(address);
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
