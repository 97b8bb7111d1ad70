package dev.ponder.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class ServeEnvironmentTest {
    private static String[] with(Map<String, String> environment, String... args) {
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                OutputStream.nullOutputStream(),
                new Progress(null, System::nanoTime));
        return ServeEnvironment.addTo(
                args,
                Converters.addTo(new CommandLine(new PonderCommand(terminal)).addSubcommand(ServeCommand.class)),
                environment);
    }

    @Test
    void eachOptionMayComeFromAVariableAndTheCommandLineWins() {
        Map<String, String> environment = Map.of(
                "PONDER_SIGN_KEY",
                "k",
                "PONDER_RULES",
                "a" + java.io.File.pathSeparator + "b",
                "PONDER_VERIFY",
                "true",
                "PONDER_NO_CACHE",
                "0",
                "PONDER_TIMEOUT",
                "9",
                "PONDER_HOST",
                "::",
                "PONDER_PORT",
                "tcp://10.0.0.1:80",
                "PONDER_VERSION",
                "2");

        assertThat(with(environment, "--timeout=3", "serve", "--host=h"))
                .containsExactlyInAnyOrder(
                        "--timeout=3", "serve", "--host=h", "--sign-key=k", "--rules=a", "--rules=b", "--verify");
        assertThatThrownBy(() -> with(Map.of("PONDER_VERIFY", "maybe"), "serve"))
                .hasMessageContaining("PONDER_VERIFY is \"maybe\"");
    }
}
