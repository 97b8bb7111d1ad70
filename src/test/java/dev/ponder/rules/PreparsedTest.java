package dev.ponder.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PreparsedTest {
    @Test
    void theBuildKeptAllThatTheParserFinds() {
        assertThat(RuleFolder.bundled().files())
                .isNotEmpty()
                .allSatisfy(file -> assertThat(Preparsed.find(file).orElseThrow())
                        .usingRecursiveComparison()
                        .isEqualTo(ParsedFile.parse(file, Mistake::raise)));
    }

    @Test
    void anEditedFileIsParsedAnew() {
        RuleFile shipped = RuleFolder.bundled().files().get(0);
        assertThat(Preparsed.find(new RuleFile(shipped.path(), "\n" + shipped.text())))
                .isEmpty();
    }
}
