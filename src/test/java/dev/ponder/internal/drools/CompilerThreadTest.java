package dev.ponder.internal.drools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.model.RuleFile;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CompilerThreadTest {
    @Test
    void workThatNeverEndsIsGivenUpWithItsFilesName() {
        List<RuleFile> files = List.of(RuleFolder.bundled().files().get(0), new RuleFile("coins/mine.drl", ""));
        CompletableFuture<String> never = new CompletableFuture<>();

        assertThatThrownBy(() -> CompilerThread.run(files, Duration.ofMillis(10), never::join))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageStartingWith("coins/mine.drl: compiling was stopped at the limit of 0.01 s");
        assertThat(CompilerThread.run(files, () -> "the next")).isEqualTo("the next");
        never.complete("");
    }
}
