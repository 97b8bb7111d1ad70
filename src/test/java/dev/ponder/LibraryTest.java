package dev.ponder;

import static dev.ponder.testing.Fixtures.quoted;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.decision.Decision;
import dev.ponder.error.RuleFailureException;
import dev.ponder.limits.Limits;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a program that embeds Ponder relies on: where rules may come from, and that they go away again. */
public class LibraryTest {
    private static final Path EXAMPLE = Path.of("examples/rules/trusted-coin");
    private static final String PROBLEM = quoted("{'coins': ['A', 'B'], 'facts': [{'type': 'Trusted', 'coin': 'A'}]}");

    /** A rule puts its own class loader here. */
    public static WeakReference<ClassLoader> rulesLoader;

    @TempDir
    Path folder;

    private static String hashOf(Ponder.Builder builder) {
        return Fixtures.core(builder.lazily().build())
                .catalog()
                .pack("coins")
                .source()
                .ref()
                .hash();
    }

    private static String drl() throws IOException {
        return Files.readString(EXAMPLE.resolve("coins/trusted.drl"));
    }

    @Test
    void textsAreTheSameRulesAsAFolder() throws IOException {
        Map<String, String> texts = Map.of("coins/trusted.drl", "\ufeff" + drl().replace("\n", "\r\n"));
        assertThat(Ponder.builder().rules(texts).lazily().build().decide("coins", PROBLEM))
                .isEqualTo(Fixtures.withRules(EXAMPLE).decide("coins", PROBLEM));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mine.drl", "coins/mine.txt", "/coins/mine.drl", "coins/../mine.drl", "coins//mine.drl"})
    void aTextThatNoPackWouldLoadIsRefusedAtOnce(String path) {
        assertThatThrownBy(() -> Ponder.builder().rules(Map.of(path, "")))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContaining(path);
    }

    @Test
    void theClassPathMayHaveThemInADirectoryOrInAJarWithOrWithoutFolders() throws IOException {
        Path directory = Fixtures.write(folder.resolve("my classes"), "app/rules/coins/trusted.drl", drl());
        for (Path entry : List.of(directory, jar("plain.jar"), jar("with folders.jar", "app/", "app/rules/"))) {
            try (URLClassLoader loader =
                    new URLClassLoader(new URL[] {entry.toUri().toURL()}, null)) {
                assertThat(hashOf(Ponder.builder().classPathRules("/app/rules", loader)))
                        .as("%s", entry)
                        .isEqualTo(hashOf(Ponder.builder().rules(EXAMPLE)));
                assertThatThrownBy(() -> Ponder.builder().classPathRules("app/rule", loader))
                        .hasMessageStartingWith("app/rule: there are no rules in such a folder on the class path");
            }
        }
    }

    private Path jar(String name, String... folders) throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve(name)), new Manifest())) {
            for (String each : folders) {
                jar.putNextEntry(new JarEntry(each));
            }
            jar.putNextEntry(new JarEntry("app/rules/coins/trusted.drl"));
            jar.write(drl().getBytes(UTF_8));
            jar.putNextEntry(new JarEntry("app/rules-old/coins/other.drl"));
        }
        return folder.resolve(name);
    }

    @Test
    void closingUnloadsTheRulesThoughItsDecisionsAreKept() throws IOException {
        Ponder ponder = Ponder.builder()
                .rules(Map.of("coins/trusted.drl", drl() + """
                rule "Tell" when $fact : Trusted() then
                    dev.ponder.LibraryTest.rulesLoader = new java.lang.ref.WeakReference( $fact.getClass().getClassLoader() );
                end"""))
                .lazily()
                .build();
        Ponder variant = ponder.withLimits(Limits.DEFAULT);
        variant.close();
        Decision kept = variant.decide("coins", PROBLEM);
        assertThat(rulesLoader.get()).isNotNull();

        ponder.close();
        ponder.close();

        Services.eventually(() -> {
            System.gc();
            return rulesLoader.get() == null;
        });
        assertThat(kept.status()).isEqualTo("identified");
        assertThatThrownBy(() -> variant.decide("coins", "{}"))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("closed");
    }
}
