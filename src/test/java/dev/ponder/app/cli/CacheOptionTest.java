package dev.ponder.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheOptionTest {
    @Test
    void theMostParticularVariableChoosesTheFolder(@TempDir Path home) {
        Map<String, String> environment =
                new HashMap<>(Map.of("HOME", "?", "XDG_CACHE_HOME", "here", "PONDER_CACHE", ""));
        assertThat(CacheOption.folder(environment::get)).isEmpty();
        environment.put("HOME", home.toString());
        assertThat(CacheOption.folder(environment::get)).contains(home.resolve(".cache/ponder"));
        environment.put("XDG_CACHE_HOME", home.toString());
        assertThat(CacheOption.folder(environment::get)).contains(home.resolve("ponder"));
        environment.put("PONDER_CACHE", "mine");
        assertThat(CacheOption.folder(environment::get)).contains(Path.of("mine"));
    }
}
