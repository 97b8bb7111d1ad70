package dev.ponder.internal.store;

import static dev.ponder.testing.Client.TWELVE_COINS;
import static dev.ponder.testing.Client.halve;
import static dev.ponder.testing.Fixtures.PONDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import dev.ponder.app.server.Service;
import dev.ponder.app.server.ServiceSettings;
import dev.ponder.decision.Decision;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test begins with a log of four records: coins, 4 1 3, 6 4 2, and coins again. */
@Tag("slow")
class LogCommandsTest {
    private static final String LEVEL = "examples/rules/level-pour";

    @TempDir
    Path folder;

    String file;
    List<RecordHeader> records;

    @BeforeEach
    void fill() {
        file = folder.resolve("a log?#%.db").toString();
        records = List.of(
                append(PONDER, "coins", TWELVE_COINS),
                append(PONDER, "pouring", halve(4, 1, 3)),
                append(PONDER, "pouring", halve(6, 4, 2)),
                append(PONDER, "coins", "{}"));
    }

    private RecordHeader append(Ponder ponder, String pack, String problem) {
        return append(Submissions.of(ponder, ponder.decide(pack, problem)));
    }

    private RecordHeader append(Submission submission) {
        try (LogWriter writer = LogWriter.open(file, Thread::new)) {
            return writer.append(submission).header();
        }
    }

    private Outcome log(String... args) {
        return Outcome.of(
                "",
                Stream.concat(Stream.of("log"), Stream.concat(Stream.of(args), Stream.of("--log", file)))
                        .toArray(String[]::new));
    }

    private void tamper(String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(
                        "jdbc:sqlite:" + Path.of(file).toUri());
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql.replace("RECORDS", "ponder_decisions"));
        }
    }

    @Test
    void readingChangesNothingAndLeavesNothingBehind() throws IOException {
        byte[] before = Files.readAllBytes(Path.of(file));
        assertThat(log("verify"))
                .isEqualTo(new Outcome(
                        0,
                        "4 records: 4 certified. The chain is whole.\nWith no --head or --receipt, a cut-off tail cannot be seen.\nhead "
                                + records.get(3).hash() + "\n",
                        ""));
        assertThat(log("list", "--pack", "pouring").out())
                .matches(" +3 .* Impossible.*\n +2 .*pouring  Solved in 3 moves.\n");
        assertThat(log("list", "--limit", "1").err()).contains("older ones");
        assertThat(log("list", "--rule", "Pour until the source is empty or the target is full", "--format", "json")
                        .out())
                .isEqualTo(records.get(1).toJson() + "\n");
        assertThat(log("show", records.get(0).id()).out())
                .isEqualTo(log("show", "1").out())
                .startsWith("{\"id\":");
        assertThat(log("show", "1", "--explain").out())
                .startsWith("K is the counterfeit")
                .contains("coins/marks.drl:");
        assertThat(log("show", "5").err()).contains("there is no decision \"5\"");
        assertThat(Outcome.of(log("export").out(), "verify").out()).matches("(certified.*\n){4}");
        assertThat(log("export", "--status", "solved").out())
                .isEqualTo(log("show", "2").out());
        assertThat(Path.of(file)).hasBinaryContent(before);
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UPDATE RECORDS SET decision = replace(decision, 'Pour 3', 'Pour 2') WHERE number = 2 | record 2 \\(.*\\) does not match its hash: it was edited
            UPDATE RECORDS SET decision = '' WHERE number = 4                | record 4 .* edited
            UPDATE RECORDS SET pack = CAST(pack AS BLOB) WHERE number = 3    | record 3 .* edited
            DELETE FROM RECORDS WHERE number = 1                             | record 1 is missing, before record 2 .*
            DELETE FROM RECORDS WHERE number IN (2, 3)                       | records 2 to 3 are missing.*
            DELETE FROM RECORDS WHERE number = 3; UPDATE RECORDS SET number = 3 WHERE number = 4 | record 3 .* moved or edited
            UPDATE RECORDS SET number = -number WHERE number IN (2, 3); UPDATE RECORDS SET number = 5 + number WHERE number < 0 | record 2 .* moved or edited
            UPDATE RECORDS SET number = 0 WHERE number = 4                   | record 0 .* moved or edited
            DELETE FROM ponder_rule_sets WHERE files LIKE '%pouring/%'       | record 2 .* whose text is missing
            UPDATE ponder_rule_sets SET files = replace(files, 'Genuine', 'Heavy') | record 1 .* does not have that hash: it was edited
            """)
    void tamperingFailsAndIsPlaced(String sql, String finding) throws SQLException {
        tamper(sql);
        Outcome outcome = log("verify");
        assertThat(outcome.exit()).isEqualTo(1);
        assertThat(outcome.out().lines().findFirst().orElseThrow()).matches("broken: " + finding);
        assertThat(outcome.out()).doesNotContain("head ");
    }

    @Test
    void noColumnCanBeEditedUnseen() throws Exception {
        byte[] whole = Files.readAllBytes(Path.of(file));
        for (String column : RecordHeader.COLUMNS.replace("number, ", "").split(", ", -1)) {
            Files.write(Path.of(file), whole);
            tamper("UPDATE RECORDS SET " + column + " = 'x' WHERE number = 2");
            assertThat(log("verify").out())
                    .as(column)
                    .startsWith("broken: record 2 ")
                    .contains("broken in 1 place");
        }
    }

    @Test
    void anEditedRecordIsNeverPassedOffAsSound() throws SQLException {
        tamper("UPDATE RECORDS SET decision = replace(decision, 'Pour 3', 'Pour 2') WHERE number = 2");
        for (Outcome outcome : List.of(log("show", "2"), log("export"), log("replay"))) {
            assertThat(outcome.exit()).isPositive();
            assertThat(outcome.err()).contains("record 2", "does not match its hash");
        }
        assertThat(log("export").out()).hasLineCount(4);
        try (Service service = Service.start(new ServiceSettings(
                "127.0.0.1",
                0,
                null,
                file,
                List.of(),
                List.of(),
                ServiceSettings.DEFAULT_LIMITS,
                1,
                1,
                RuleCache.BUILT_IN,
                false,
                List.of(),
                ServiceSettings.Trust.NONE))) {
            assertThat(new Client(service.address())
                            .get("/v1/decisions/" + records.get(1).id())
                            .code())
                    .isEqualTo("500 record-damaged");
        }
    }

    @Test
    void aRecordThatIsRewrittenWithItsHashBreaksTheNextLink() throws SQLException {
        String forged = PONDER.decide("pouring", halve(8, 5, 3)).toJson();
        tamper("UPDATE RECORDS SET decision = '" + forged + "', hash = '" + Submissions.hashWith(records.get(1), forged)
                + "' WHERE number = 2");
        assertThat(log("verify").out()).startsWith("broken: record 3 ").contains("does not follow record 2");
    }

    @Test
    void aCutOffTailShowsOnlyAgainstAHead() throws SQLException {
        tamper("DELETE FROM RECORDS WHERE number = 4");
        assertThat(log("verify").exit()).isZero();
        assertThat(log("verify", "--head", records.get(1).hash()).out()).contains("The given head is record 2.");
        Outcome cut = log("verify", "--head", records.get(3).hash());
        assertThat(cut.exit()).isEqualTo(1);
        assertThat(cut.out()).contains("cut off after record 3");
        assertThat(log("verify", "--head", "sha256:abc").exit()).isEqualTo(2);
    }

    @Test
    void tracedDecisionsAreCountedAndRejectedOnesFail() {
        append(Fixtures.withRules(Path.of(LEVEL)), "pouring", halve(6, 4, 2));
        assertThat(log("verify"))
                .satisfies(outcome -> assertThat(outcome.out()).startsWith("5 records: 4 certified, 1 traced."))
                .extracting(Outcome::exit)
                .isEqualTo(0);
        assertThat(log("verify", "--max-states", "1").exit()).isEqualTo(3);

        Decision wrong = Decision.fromJson(PONDER.decide("coins", TWELVE_COINS)
                .toJson()
                .replace("\"coin\":\"K\",\"weight\":\"light\",\"cand", "\"coin\":\"L\",\"weight\":\"light\",\"cand"));
        append(Submissions.of(wrong, List::of));
        assertThat(log("verify"))
                .satisfies(outcome -> assertThat(outcome.out())
                        .startsWith("rejected: record 6 ")
                        .contains("The chain is whole"))
                .extracting(Outcome::exit)
                .isEqualTo(1);
    }

    @Test
    void replayNamesTheDecisionsThatAnEditWouldChangeAndTheRule() {
        assertThat(log("replay"))
                .isEqualTo(
                        new Outcome(0, "coins: none of 2 answers changed.\npouring: none of 2 answers changed.\n", ""));
        Outcome edited = log("replay", "--rules", LEVEL);
        assertThat(edited.exit()).isEqualTo(1);
        assertThat(edited.out())
                .contains(
                        records.get(2).place(),
                        "before: Impossible.",
                        "after:  Solved in 1 move.",
                        "rule:   Level two vessels  pouring/level.drl:7 (added)",
                        "coins: none of 2")
                .doesNotContain(records.get(0).id());
        assertThat(log("replay", "--max-states", "2").exit()).isEqualTo(3);
    }

    @Test
    void loggedRulesAreNeverRunButCanBeWrittenOutAndGiveTheSameDecisions() {
        Path mine = Fixtures.write(folder.resolve("mine"), "pouring/mine.drl", Fixtures.POURING_HEADER + """
                rule "Leave a mark" when Start() then System.setProperty( "ponder.test.ran", "yes" ); end
                rule "Never fill B" when $move : Move( $after : after ) $b : Vessel( position == 1 )
                    Amounts( roomIn( $b ) == 0 ) from $after then insert( new Ban( $move ) ); end
                rule "Fill a vessel from the tap" enabled false when then end
                """);
        RecordHeader record = append(Fixtures.withRules(mine), "pouring", halve(4, 1, 3));
        System.clearProperty("ponder.test.ran");
        assertThat(log("replay").out())
                .contains("rule:   Never fill B  pouring/mine.drl:3 (removed)", "pouring: 1 of 3");
        assertThat(System.getProperty("ponder.test.ran")).isNull();

        String then = folder.resolve("then").toString();
        assertThat(log("rules", record.labels().rulesHash().substring(7, 19), then)
                        .exit())
                .isZero();
        assertThat(Decision.fromJson(Outcome.of(halve(4, 1, 3), "decide", "pouring", "--rules", then)
                        .out()))
                .usingRecursiveComparison()
                .ignoringFields("rules.custom")
                .isEqualTo(Decision.fromJson(log("show", "5").out()));
        assertThat(log("rules", records.get(1).labels().rulesHash(), then).err())
                .contains("mine.drl: this file would join the rules");
        assertThat(log("rules", "sha256:", then).err()).contains("more than one rule set");
    }

    @Test
    void replayTellsOfAPackThatIsGone() {
        append(Fixtures.withRules(Path.of("examples/rules/pooled-tests")), "pools", "{\"facts\": []}");
        assertThat(log("replay", "--pack", "pools").out())
                .contains("after:  Error: there is no pack \"pools\"", "--rules");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../out.drl", "/out.drl", "coins/../../out.drl", "..\\out.drl", "coins/run.sh"})
    void aForgedRuleSetCannotWriteOutsideItsFolder(String path) throws SQLException {
        List<RuleFile> files = List.of(new RuleFile(path, "x"));
        String hash = RuleFile.hash(files);
        tamper("INSERT INTO ponder_rule_sets VALUES ('" + hash + "', '" + new RuleTexts(hash, files).stored() + "')");
        assertThat(log("rules", hash, folder + "/then").err()).contains("is not the path of a rule file");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UPDATE ponder_schema SET version = 3 | schema version 3, from a newer Ponder
            DELETE FROM ponder_schema            | ponder_schema is damaged
            DROP TABLE ponder_schema             | not a decision log
            """)
    void aDatabaseThatIsNotKnownIsRefusedUntouched(String sql, String cause) throws Exception {
        tamper("PRAGMA journal_mode = DELETE; " + sql);
        byte[] before = Files.readAllBytes(Path.of(file));
        for (Outcome outcome : List.of(log("list"), Outcome.of("", "serve", "--port", "0", "--log", file))) {
            assertThat(outcome.exit()).isEqualTo(2);
            assertThat(outcome.err()).contains(cause);
        }
        assertThat(Path.of(file)).hasBinaryContent(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FOLDER/missing.db                           | there is no log here
            FOLDER/no/log.db                            | its folder is missing
            FOLDER                                      | is a folder
            pom.xml                                     | not a database
            postgres://me:s3cret@127.0.0.1/ponder       | expected a file, or jdbc:postgresql://
            jdbc:postgresql://me:s3cret@127.0.0.1/ponder | URL is malformed
            """)
    void aBadLocationIsNamedWithoutItsPassword(String location, String cause) {
        file = location.replace("FOLDER", folder.toString());
        Outcome outcome = log("list");
        assertThat(outcome.exit()).isEqualTo(2);
        assertThat(outcome.err()).contains(cause).doesNotContain("s3cret");
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
