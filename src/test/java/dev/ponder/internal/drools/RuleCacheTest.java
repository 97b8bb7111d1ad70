package dev.ponder.internal.drools;

import static dev.ponder.testing.Fixtures.quoted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ponder.Ponder;
import dev.ponder.internal.drools.remedies.Remedies;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Semantics;
import dev.ponder.testing.Fixtures;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleCacheTest {
    private static final List<RuleFile> RULES = rules("One");
    private static final Bytecode STAND_IN = new Bytecode("Nothing", Map.of("Other.class", new byte[] {1, 2, 3}));

    @TempDir
    Path temp;

    private Path folder;
    private RuleCache cache;

    @BeforeEach
    void makeCache() {
        folder = temp.resolve("new/cache");
        cache = RuleCache.in(folder);
    }

    private static List<RuleFile> rules(String name) {
        return List.of(new RuleFile("p/a.drl", "package p; rule " + name + " when String() then end"));
    }

    private boolean isSparedCompiling(List<RuleFile> files) {
        RuleCompiler.Result build = new RuleCompiler(
                        List.of(),
                        false,
                        new Remedies(Semantics.PONDER, trap -> {}),
                        getClass().getClassLoader(),
                        cache)
                .compile(files.stream()
                        .map(file -> new RuleCompiler.Source(file, "p"))
                        .toList());
        assertThat(build.base()).isNotNull();
        return build.cached();
    }

    private void keepStandIn(List<RuleFile> files) {
        cache.keep(files, new Dependencies(getClass().getClassLoader()).checksums(), STAND_IN);
    }

    private boolean finds(List<RuleFile> files) {
        return cache.find(files, getClass().getClassLoader(), code -> code).isPresent();
    }

    private List<Path> entries() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }

    @Test
    void onlyTheSameTextIsSparedCompiling() {
        assertThat(isSparedCompiling(RULES)).isFalse();
        assertThat(isSparedCompiling(RULES)).isTrue();
        assertThat(isSparedCompiling(rules("Two"))).isFalse();
        assertThat(isSparedCompiling(RULES)).isTrue();
    }

    @Test
    void cachedRulesGiveTheSameDecision() throws IOException {
        Path example = Path.of("examples/rules/trusted-coin");
        String problem = quoted("{'coins': ['A', 'B'], 'facts': [{'type': 'Trusted', 'coin': 'A'}]}");
        Ponder.Builder builder = Ponder.builder().rules(example).cache(folder).lazily();
        String compiled = builder.build().decide("coins", problem).toJson();
        Object entry = Files.getAttribute(entries().get(0), "fileKey");

        assertThat(builder.build().decide("coins", problem).toJson()).isEqualTo(compiled);
        // Each compiling puts a new file in the place of the old.
        assertThat(entries())
                .singleElement()
                .satisfies(
                        file -> assertThat(Files.getAttribute(file, "fileKey")).isEqualTo(entry));
    }

    @Test
    void aDamagedEntryIsNeverBelieved() throws IOException {
        keepStandIn(RULES);
        Path file = entries().get(0);
        byte[] whole = Files.readAllBytes(file);
        int afterGzipHeader = 10;
        for (int at = afterGzipHeader; at < whole.length; at++) {
            byte[] flipped = whole.clone();
            flipped[at] ^= 1;
            Files.write(file, flipped);
            assertThat(finds(RULES)).as("changed at %d", at).isFalse();
            Files.write(file, Arrays.copyOf(whole, at));
            assertThat(finds(RULES)).as("cut at %d", at).isFalse();
        }
        Files.write(file, whole);
        assertThat(finds(RULES)).isTrue();
    }

    @Test
    void anEntryUnderAnothersNameIsNotUsed() throws IOException {
        keepStandIn(RULES);
        Path one = entries().get(0);
        byte[] bytes = Files.readAllBytes(one);
        Files.delete(one);
        keepStandIn(rules("Two"));
        Files.write(entries().get(0), bytes);
        assertThat(finds(rules("Two"))).isFalse();
    }

    @Test
    void anEntryThatDoesNotLinkIsReplaced() {
        keepStandIn(RULES);
        assertThat(isSparedCompiling(RULES)).isFalse();
        assertThat(isSparedCompiling(RULES)).isTrue();
    }

    @Test
    void aClassThatChangedCameOrWentMakesAnEntryStale() throws IOException {
        Path classes = temp.resolve("classes");
        Fixtures.write(classes, "dev/ponder/coins/Coin.class", "");
        List<RuleFile> files =
                List.of(new RuleFile("p/a.drl", "package p; import dev.ponder.coins.*; rule One when Coin() then end"));
        isSparedCompiling(files);
        ClassLoader ours = getClass().getClassLoader();
        try (URLClassLoader changed =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
            for (String path : List.of("dev/ponder/coins/Coin.class", "p/Coin.class", "dev/ponder/engine/Fact.class")) {
                ClassLoader other = new ClassLoader(ours) {
                    @Override
                    public URL getResource(String name) {
                        return name.equals(path)
                                ? changed.getResource(name.replace("p/Coin", "dev/ponder/coins/Coin"))
                                : super.getResource(name);
                    }
                };
                assertThat(cache.find(files, other, code -> code)).as(path).isEmpty();
            }
        }
        assertThat(finds(files)).isTrue();
    }

    @Test
    void whatOthersCouldHaveWrittenIsNeitherReadNorAddedTo() throws IOException {
        assumeTrue(temp.getFileSystem().supportedFileAttributeViews().contains("posix"), "needs file modes");
        keepStandIn(RULES);
        Path entry = entries().get(0);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)))
                .isEqualTo("rwx------");

        Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString("rw-rw----"));
        assertThat(finds(RULES)).isFalse();
        Files.setPosixFilePermissions(entry, PosixFilePermissions.fromString("rw-r-----"));
        assertThat(finds(RULES)).isTrue();

        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx---rwx"));
        keepStandIn(rules("Two"));
        assertThat(finds(RULES)).isFalse();
        assertThat(entries()).containsExactly(entry);
    }

    @Test
    void aFolderThatCannotBeMadeCostsOnlyTime() throws IOException {
        Files.writeString(temp.resolve("new"), "a file in the way");
        assertThat(isSparedCompiling(RULES)).isFalse();
        assertThat(temp.resolve("new")).hasContent("a file in the way");
    }

    @Test
    void theEntriesUsedLastAreKeptAndSoAreFilesThatAreNotOurs() throws IOException {
        keepStandIn(RULES);
        keepStandIn(rules("Unused"));
        Path notes = Files.writeString(folder.resolve("my.rules"), "mine");
        for (Path file : entries()) {
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        }
        assertThat(finds(RULES)).isTrue();
        for (int i = 0; i < 199; i++) {
            keepStandIn(rules("R" + i));
        }
        assertThat(entries()).hasSize(201).contains(notes);
        assertThat(finds(RULES)).isTrue();
        assertThat(finds(rules("Unused"))).isFalse();
    }
}
