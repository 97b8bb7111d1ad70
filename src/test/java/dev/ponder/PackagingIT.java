package dev.ponder;

import static dev.ponder.testing.Fixtures.COINS_HEADER;
import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.vessels;
import static dev.ponder.testing.Fixtures.write;
import static dev.ponder.testing.Shell.JAVA_JAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ponder.testing.Outcome;
import dev.ponder.testing.Shell;
import dev.ponder.testing.Workbooks;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The two jars and the launcher, as real processes. */
class PackagingIT {
    @TempDir
    Path folder;

    @Test
    void theJarGivesTheLibrarysBytesUnderAnotherLocale() throws Exception {
        assertThat(Shell.run(
                        folder,
                        JAVA_JAR.formatted("-Duser.language=tr -Duser.country=TR") + "pour 8 5 3 --format json"))
                .isEqualTo(new Outcome(
                        0, PONDER.decide(vessels(8, 5, 3).build()).decision().toJson() + "\n", ""));
    }

    @Test
    void theLibraryCompilesItsRulesInTurkishAndLeavesTheLocaleAlone() throws Exception {
        write(folder, "Load.java", """
                class Load { public static void main(String[] args) {
                    dev.ponder.Ponder.load(); System.out.println(java.util.Locale.getDefault()); } }""");
        assertThat(Shell.run(folder, "java -Duser.language=tr -Duser.country=TR -cp '" + Shell.JAR + "' Load.java"))
                .isEqualTo(new Outcome(0, "tr_TR\n", ""));
    }

    @Test
    void theLibraryChangesNoSystemPropertyAndWritesNoFile() throws Exception {
        write(folder, "Quiet.java", """
                class Quiet { public static void main(String[] args) {
                    java.util.TimeZone.getDefault(); // The JDK itself sets user.timezone on first use.
                    var before = new java.util.TreeMap<>(System.getProperties());
                    try (var ponder = dev.ponder.Ponder.builder().rules(java.nio.file.Path.of(args[0])).build()) {
                        System.out.println(ponder.decide("coins", "{}").status());
                    }
                    var after = new java.util.TreeMap<>(System.getProperties());
                    System.out.println(after.equals(before) ? "same" : after); } }""");
        Outcome outcome = Shell.run(folder, """
                mkdir here home tmp; cd here
                HOME=../home java -XX:-UsePerfData -Duser.home=../home -Djava.io.tmpdir=../tmp -cp '%s' ../Quiet.java '%s'
                find . ../home ../tmp -mindepth 1
                """.formatted(
                        Shell.JAR, Path.of("examples/rules/trusted-coin").toAbsolutePath()));
        assertThat(outcome).isEqualTo(new Outcome(0, "ambiguous\nsame\n", ""));
    }

    @Test
    void sourcesAndJavadocAreBuilt() throws IOException {
        for (List<String> kind : List.of(List.of("sources", "java"), List.of("javadoc", "html"))) {
            try (DirectoryStream<Path> jars =
                            Files.newDirectoryStream(Path.of("target"), "ponder-*-" + kind.get(0) + ".jar");
                    JarFile jar = new JarFile(jars.iterator().next().toFile())) {
                assertThat(jar.getEntry("dev/ponder/Ponder." + kind.get(1))).isNotNull();
            }
        }
    }

    @Test
    void namesAndRulesInAnyScriptSurviveTheCLocale() throws Exception {
        write(folder, "mine/coins/mine.drl", COINS_HEADER + """
                rule "真" @explain("{coin} 是真的.") when Coin( name == "真币", $coin : name )
                then System.out.println( "noise" ); insert( new Genuine( "真币" ) ); end""");
        Outcome outcome = Shell.run(
                folder, "echo coins: 假币,真币 | LC_ALL=C " + JAVA_JAR.formatted("") + "coins --rules mine --explain");
        assertThat(outcome.out())
                .startsWith("假币 is the counterfeit coin")
                .contains("真币 是真的.")
                .doesNotContain("noise");
    }

    @Test
    void anArgumentThatTheLocaleCannotHoldIsRefused() throws Exception {
        Outcome outcome = Shell.run(folder, "LC_ALL=C " + JAVA_JAR.formatted("") + "coins --coins Zoë,B");
        assumeTrue(!outcome.out().contains("Zoë"), "this JVM reads arguments as UTF-8 in any locale");
        assertThat(outcome.err()).contains("is not text in this locale; expected one such as LC_ALL=C.UTF-8");
        assertThat(outcome.exit()).isEqualTo(2);
    }

    @Test
    void anAnswerIsSentWhileTheNextCaseIsWorkedOn() throws Exception {
        write(folder, "mine/coins/mine.drl", COINS_HEADER + """
                rule "Wait" when Coin( name == "X" ) then
                    while ( new java.io.File( "answers" ).length() == 0 ) { Thread.sleep( 20 ); }
                end""");
        write(folder, "in.jsonl", "{\"coins\":[\"A\"]}\n".repeat(2) + "{\"coins\":[\"X\"]}\n".repeat(2));
        Outcome outcome = Shell.run(
                folder,
                JAVA_JAR.formatted("") + "decide coins in.jsonl --rules mine --jobs 1 >answers && grep -c . answers");
        assertThat(outcome).isEqualTo(new Outcome(0, "4\n", ""));
    }

    @Test
    void aRuleThatSpinsDoesNotKeepTheProgramAlive() throws Exception {
        write(
                folder,
                "mine/coins/mine.drl",
                COINS_HEADER + "rule \"Spin\" when Coin( name == \"X\" ) then while ( System.nanoTime() != 0 ) {} end");
        write(folder, "in.jsonl", "{\"coins\":[\"X\"]}\n");
        Outcome outcome = Shell.run(folder, JAVA_JAR.formatted("") + "decide coins in.jsonl --rules mine --timeout 3");
        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.err()).contains("\"Spin\" (coins/mine.drl:2) did not return");
    }

    @Test
    void theLibraryHasOnlyOurOwnClassesAndNoLoggingSetUp() throws IOException {
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(Path.of("target"), "ponder-*[0-9].jar");
                JarFile library = new JarFile(jars.iterator().next().toFile())) {
            assertThat(library.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
                    .contains("dev/ponder/packs/coins/marks.drl")
                    .allMatch(name -> name.matches("dev/ponder/.*|META-INF/(MANIFEST.MF|maven/.*)"));
        }
    }

    @Test
    void aTraceStopsWithItsReader() throws Exception {
        Outcome outcome = Shell.run(
                folder,
                "{ " + JAVA_JAR.formatted("")
                        + "pour 300 171 129 --reachable --trace 2>&1 >answer; echo $? >exit; } | head -n 1; cat exit answer");

        assertThat(outcome.out()).isEqualTo("== Deciding the problem\n2\n");
    }

    private static final String TABLE =
            "RuleSet | p\nDeclare | declare Out @answer n : int end\n\nRuleTable R\nACTION\n\ninsert( new Out( $param ) );\nN\n7";

    @Test
    void poiIsLoadedOnlyForAWorkbookAndSaysNothing() throws Exception {
        for (String form : List.of("csv", "xlsx")) {
            Workbooks.save(folder.resolve(form + "/p/r.drl." + form), TABLE);
            Outcome outcome = Shell.run(
                    folder,
                    "echo {} | " + JAVA_JAR.formatted("-Xlog:class+load:file=" + form + ".log")
                            + "decide p --format csv --rules " + form);

            assertThat(outcome).isEqualTo(new Outcome(0, "row,type,n,error\n1,Out,7,\n", ""));
            assertThat(Files.readString(folder.resolve(form + ".log")).contains("org.apache.poi."))
                    .isEqualTo(form.equals("xlsx"));
        }
    }

    @Test
    void withoutPoiAWorkbookIsAClearError() throws Exception {
        Workbooks.save(folder.resolve("mine/p/r.drl.xlsx"), TABLE);
        try (FileSystem jar =
                FileSystems.newFileSystem(Files.copy(Path.of(Shell.JAR.toString()), folder.resolve("less.jar")))) {
            PathUtils.deleteDirectory(jar.getPath("org/apache/poi"));
        }

        assertThat(Shell.run(folder, "java -jar less.jar rules check --rules mine")
                        .err())
                .contains("expected org.apache.poi:poi-ooxml on the class path");
    }
}
