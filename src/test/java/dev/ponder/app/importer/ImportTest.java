package dev.ponder.app.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a Drools project to a first decision, in two commands. */
@Tag("slow")
class ImportTest {
    private static final Path LOAN = Path.of("src/test/resources/drools/loan");
    private static final String DRL = "src/main/resources/com/example/lending/rules/loan.drl";
    private static final String MODULE = "src/main/resources/META-INF/kmodule.xml";

    @TempDir
    Path folder;

    private Path project;
    private Path rules;

    @BeforeEach
    void write() throws IOException {
        project = Fixtures.write(folder.resolve("project"), DRL, Files.readString(LOAN.resolve("rules/p/loan.drl")));
        rules = folder.resolve("rules");
        FileUtils.copyDirectory(
                LOAN.resolve("java").toFile(), project.resolve("src/main/java").toFile());
    }

    private Outcome importFrom(Path source, String... more) {
        return Outcome.of(
                "",
                ArrayUtils.addAll(
                        new String[] {"rules", "import", source.toString(), rules.toString(), "--as", "loans"}, more));
    }

    /** Runs the command that the report ends with. */
    private static void assertDecides(Outcome imported) throws IOException {
        assertThat(imported.exit()).as(imported.err()).isZero();
        String command =
                StringUtils.substringAfterLast(imported.out(), "  ponder ").strip();
        Outcome decided = Outcome.of(
                "",
                command.replace("problem.json", LOAN.resolve("problem.json").toString())
                        .split(" ", -1));
        assertThat(Fixtures.parse(decided.out()).at("/answer/globals"))
                .isEqualTo(Fixtures.parse(Files.readString(LOAN.resolve("expected.json")))
                        .path("globals"));
    }

    @Test
    void aProjectThatWasNeverBuilt() throws IOException {
        Fixtures.write(project, "src/main/resources/flow.bpmn2", "");
        Fixtures.write(project, "src/test/resources/only-a-test.drl", "not DRL");
        Outcome imported = importFrom(project);
        assertDecides(imported);
        assertThat(imported.out()).contains("Not carried over:", "flow.bpmn2");
        assertThat(rules.resolve("loans/com/example/lending/rules/loan.drl"))
                .hasSameBinaryContentAs(project.resolve(DRL));
        assertThat(importFrom(project).err()).contains("there already, so nothing was written");
    }

    @Test
    void aKjarWithSeveralBases() throws IOException {
        Fixtures.write(project, MODULE, """
                <kmodule xmlns="http://www.drools.org/xsd/kmodule">
                  <kbase name="lending" packages="com.example.lending.*" equalsBehavior="equality" eventProcessingMode="stream"/>
                  <kbase name="other" packages="other"/>
                </kmodule>""");
        Fixtures.write(project, "src/main/resources/other/other.drl", "package other; rule R when Lost() then end");
        Path contents = Sources.compile(project.resolve("src/main/java"), project.resolve("src/main/resources"));
        Path jar = folder.resolve("lending.jar");
        assertThat(java.util.spi.ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", contents.toString(), "."))
                .isZero();

        assertThat(importFrom(jar).err()).contains("expected --kbase with lending or other");
        Outcome imported = importFrom(jar, "--kbase", "lending");
        assertDecides(imported);
        assertThat(imported.out())
                .contains("equality: true", "eventProcessingMode", "other/other.drl: its package is not in the kbase");
    }

    @Test
    void groupsGoInTheOrderThatTheProgramRanThem() {
        Fixtures.write(
                project,
                "src/main/resources/groups.drl",
                "rule A agenda-group \"price\" when then end rule B agenda-group \"check\" when then end");
        Fixtures.write(project, "src/main/java/Program.java", """
                class Program { void run() { agenda.getAgendaGroup("price").setFocus(); agenda.getAgendaGroup("check").setFocus(); session.fireAllRules(); } }""");
        assertThat(importFrom(project).out()).containsSubsequence("focus:", "- check", "- price");
    }

    @Test
    void nothingIsWrittenIfTheRulesDoNotCompile() {
        Fixtures.write(project, "src/main/resources/broken.drl", "\nrule R when Lost() then end");
        Outcome imported = importFrom(project);
        assertThat(imported.exit()).isEqualTo(2);
        assertThat(imported.err()).contains("broken.drl:2", "Lost");
        assertThat(rules).doesNotExist();
    }
}
