package dev.ponder.audit;

import static dev.ponder.audit.Bank.LOANS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.text.Sha256;
import dev.ponder.log.DecisionLog;
import dev.ponder.log.LogCheck;
import dev.ponder.log.LogFilter;
import dev.ponder.log.Origin;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.sql.SQLException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an auditor, a customer and an operator ask of the log. It is run on each database. */
@Tag("slow")
abstract class AuditedLog {
    @TempDir
    Path folder;

    Bank bank;

    abstract String newLog() throws Exception;

    abstract DataSource sourceOf(String log);

    /** Returns all that the database keeps, as far as erasure answers for it. */
    abstract String everythingKept() throws Exception;

    @BeforeEach
    void start() throws Exception {
        bank = new Bank(folder, newLog());
    }

    @AfterEach
    void stop() {
        if (bank != null) {
            bank.close();
        }
    }

    @Test
    void eachCallerHasItsRolesAndItsOwnKeys() throws IOException {
        String erasure = "{\"subject\": \"nobody\", \"why\": \"Asked\"}";
        Client.Answer first = bank.decide("ann", 700, "Idempotency-Key", "k");

        assertThat(bank.decide("ann", 700, "Idempotency-Key", "\"k\"").body()).isEqualTo(first.body());
        assertThat(bank.post("privacy", LOANS, Bank.problem("bo", 1), "Idempotency-Key", "k")
                        .status())
                .isEqualTo(201);
        assertThat(bank.post("shared", LOANS, Bank.problem("cy", 1), "Idempotency-Key", "k")
                        .status())
                .isEqualTo(201);
        assertThat(bank.decide("ann", 700, "Idempotency-Key", "k", "Ponder-Subject", "other")
                        .status())
                .isEqualTo(409);
        assertThat(bank.post("nobody", LOANS, "{}").status()).isEqualTo(401);
        assertThat(List.of(
                        bank.post("audit", LOANS, "{}"),
                        bank.get("shop", first.header("Location")),
                        bank.get("shop", "/metrics"),
                        bank.post("shop", "/v1/erasures", erasure),
                        bank.post("shared", "/v1/erasures", erasure)))
                .allMatch(reply -> reply.code().equals("403 forbidden"));
        assertThat(bank.post("privacy", "/v1/erasures", erasure).status()).isEqualTo(200);
        assertThat(Files.readString(Path.of(bank.callers))).doesNotContain(bank.tokens.get("shop"));
        assertThat(Outcome.of("", "callers", "list", "--callers", bank.callers).out())
                .contains("privacy  decide,erase");

        Outcome.of("", "callers", "remove", "shop", "--callers", bank.callers);
        Services.eventually(() -> bank.get("shop", "/v1/packs").status() == 401);
        assertThat(bank.get("audit", "/v1/packs").status()).isEqualTo(200);
        Files.writeString(Path.of(bank.callers), "half a li", StandardOpenOption.APPEND);
        Services.eventually(() -> bank.get("audit", "/v1/packs").status() == 401);
        assertThat(bank.client.get("/v1/packs").status()).isEqualTo(401);
    }

    @Test
    void filtersFindByWhomAndWithWhatOutcome() {
        bank.decide("ann", 700);
        bank.decide("bo", 500);
        bank.post("privacy", LOANS, Bank.problem("ann", 850));
        bank.decide("cy", 700, "Ponder-Subject", "case 9");
        assertThat(bank.decide("ann", -1).code()).isEqualTo("500 rule-failure");
        assertThat(bank.post("shop", LOANS + "?max-firings=1", Bank.problem("bo", 700))
                        .code())
                .isEqualTo("422 limit");
        assertThat(bank.post("shop", LOANS, "{\"facts\": 1}").status()).isEqualTo(400);
        JsonNode newest = bank.get("audit", "/v1/decisions").json().at("/decisions/0");

        assertThat(List.of(
                        newest.get("caller").asText(),
                        newest.get("subject").asText(),
                        newest.get("headline").asText()))
                .containsExactly("shop", "case 9", "Concluded 1 Award.");
        Map.of(
                        "",
                        List.of(4, 3, 2, 1),
                        "subject=ann",
                        List.of(3, 1),
                        "subject=ann&caller=shop",
                        List.of(1),
                        "concluded=Refusal",
                        List.of(2),
                        "fired=%3DNote",
                        List.of(3),
                        "rule=%3DNote",
                        List.<Integer>of(),
                        "status=failed",
                        List.of(6, 5),
                        "status=failed&subject=ann&fired=Throw",
                        List.of(5),
                        "until=2001-01-01",
                        List.<Integer>of(),
                        "since=2001-01-01&until=2100-01-01&limit=2&cursor=4&rules="
                                + newest.at("/rules/hash").asText(),
                        List.of(3, 2))
                .forEach((query, numbers) ->
                        assertThat(bank.find(query)).as(query).isEqualTo(numbers));
        assertThat(bank.get("audit", "/v1/decisions?subject=").status()).isEqualTo(400);
        assertThat(bank.log("export", "--rules", "63d9e1da").err()).contains("64 hex digits");
        assertThat(bank.log("export", "--subject", "ann").err()).contains("--status failed");
        assertThat(bank.log("list", "--subject", "bo").out())
                .endsWith("Concluded 1 Refusal.  by shop  about bo\n")
                .hasLineCount(1);
        assertThat(bank.log("export", "--rules", newest.at("/rules/hash").asText())
                        .out())
                .hasLineCount(4);
        assertThat(bank.get(
                                "audit",
                                "/v1/decisions/"
                                        + Fixtures.parse(bank.log("show", "5").out())
                                                .get("id")
                                                .asText())
                        .at("/answer/reason"))
                .contains("\"Throw\"");
        assertThat(bank.log("report", "--format", "csv").out())
                .startsWith("by,name,count\nstatus,concluded,4\nconcluded,Award,3\nconcluded,Refusal,1\n")
                .contains("rule,'=Note,1\n");
        assertThat(bank.log("report", "--caller", "privacy").out())
                .startsWith("1 record.\n\nBy status\n  1  concluded\n");
        assertThat(bank.get("audit", "/metrics").body())
                .contains("ponder_concluded_total{pack=\"loans\",type=\"Award\"} 3.0");
        assertThat(bank.log("verify", "--run-logged-rules").out())
                .startsWith("6 records: 4 certified, 2 failed. The chain is whole.\nWith no --head or --receipt");
        assertThat(bank.post("shop", Client.COINS, "{}").status())
                .as("a pack that is not served")
                .isEqualTo(404);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        DELETE FROM ponder_index WHERE record = 1 AND term = (SELECT min(term) FROM ponder_index WHERE record = 1) | missing from the index
        INSERT INTO ponder_index VALUES (7, 1)                         | no record accounts for
        UPDATE ponder_decisions SET status = 'failed' WHERE number = 1 | does not match its hash
        UPDATE ponder_decisions SET tags = '{}' WHERE number = 1       | does not match its hash
        UPDATE ponder_decisions SET pack = '', status = 'erased', headline = '', rules_hash = '', rules_used = '[]', caller = NULL, tags = NULL, salt = NULL, decision = '' | no erasure vouches for it
        """)
    void aRecordCannotBeHiddenUnseen(String sql, String finding) throws SQLException {
        bank.decide("ann", 700);
        bank.sql(sql);

        assertThat(bank.log("verify").exit()).isEqualTo(1);
        assertThat(bank.log("verify").out()).contains(finding);
    }

    @Test
    void erasureLeavesNothingOfTheSubjectAndTheChainWhole() throws Exception {
        Client.Answer gone = bank.decide("Zelda", 700, "Idempotency-Key", "Zelda's");
        IntStream.range(0, 60).forEach(i -> bank.decide(i % 3 == 0 ? "Zelda" : "other" + i, i == 3 ? -1 : 590 + i));
        bank.post(
                "shop",
                LOANS,
                Bank.problem("bo", 1)
                        .replace("]}", ",{\"type\":\"Applicant\",\"id\":\"Zelda\",\"score\":2,\"street\":\"\"}]}"));
        String head = bank.log("verify").out().replaceAll("(?s).*head ", "").strip();
        String salt;
        try (LogReader log = LogReader.open(bank.log)) {
            salt = log.withNumber(1).orElseThrow().salt();
        }
        assertThat(everythingKept().contains("Zelda") && everythingKept().contains(salt))
                .isTrue();

        assertThat(bank.post("privacy", "/v1/erasures", "{\"subject\": \"Zelda\", \"why\": \"ZELDA asked\"}")
                        .status())
                .isEqualTo(400);
        assertThat(bank.post("privacy", "/v1/erasures", "{\"subject\": \"Zelda\", \"why\": \"Request 88\"}")
                        .at("/erased"))
                .isEqualTo("22");

        assertThat(everythingKept().contains("Zelda") || everythingKept().contains(salt))
                .isFalse();
        assertThat(Stream.of("", "/explanation", "/verification")
                        .map(route -> bank.get("audit", gone.header("Location") + route)
                                .code()))
                .containsOnly("410 erased");
        assertThat(bank.find("subject=Zelda")).isEmpty();
        assertThat(bank.log("export").out()).hasLineCount(40);
        assertThat(bank.log("list", "--limit", "1").out()).endsWith("Erased 22 records: Request 88  by privacy\n");
        assertThat(bank.get(
                                "audit",
                                "/v1/decisions/"
                                        + bank.get("audit", "/v1/decisions?status=erasure")
                                                .at("/decisions/0/id"))
                        .at("/by"))
                .isEqualTo("privacy");
        assertThat(bank.log("erase", "--subject", "other1", "--id", "4", "--why", "Request 89")
                        .out())
                .isEqualTo("Erased 2 records.\n");
        assertThat(bank.decide("Zelda", 500, "Idempotency-Key", "Zelda's").status())
                .isEqualTo(201);
        assertThat(bank.log(
                                "verify",
                                "--head",
                                head,
                                "--receipt",
                                gone.header("Ponder-Receipt"),
                                "--key",
                                bank.key + ".pub")
                        .out())
                .contains("24 erased, 2 erasures. The chain is whole.", "was record 1, and has been erased");

        bank.sql("DELETE FROM ponder_decisions WHERE number >= 64");
        assertThat(bank.log("verify").out()).contains("record 4 is blank, but no erasure vouches for it");
    }

    @Test
    void aReceiptCanBeCheckedByAnyoneAndShowsARewrittenLog() throws Exception {
        Client.Answer other = bank.decide("bo", 500);
        Client.Answer reply = bank.decide("ann", 700);
        String receipt = reply.header("Ponder-Receipt");
        String[] parts = receipt.split("\\.", -1);
        byte[] der = Base64.getMimeDecoder()
                .decode(Files.readString(Path.of(bank.key + ".pub")).replaceAll("-----[A-Z ]+-----", ""));
        Signature jdk = Signature.getInstance("Ed25519");
        jdk.initVerify(KeyFactory.getInstance("Ed25519").generatePublic(new X509EncodedKeySpec(der)));
        jdk.update((parts[0] + "." + parts[1]).getBytes(UTF_8));

        assertThat(jdk.verify(Base64.getUrlDecoder().decode(parts[2]))).isTrue();
        assertThat(new String(Base64.getUrlDecoder().decode(parts[1]), UTF_8))
                .isEqualTo(Fixtures.quoted("{'id':'%s','number':2,'hash':'%s','body':'%s'}")
                        .formatted(reply.at("/id"), reply.header("Ponder-Record-Hash"), Sha256.of(reply.body())));
        assertThat(der)
                .endsWith(Base64.getUrlDecoder()
                        .decode(bank.client.get("/.well-known/jwks.json").at("/keys/0/x")));
        assertThat(bank.client.get("/.well-known/jwks.json").body()).doesNotContain("\"d\"");
        Outcome.of("", "log", "keygen", folder + "/other.pem");
        assertThat(Outcome.of("", "log", "keygen", bank.key).err()).contains("nothing was written");
        assertThat(List.of(
                        verify(reply.body(), receipt, bank.key),
                        verify(reply.body().strip(), receipt, bank.key)))
                .containsOnly(0);
        assertThat(List.of(
                        verify(other.body(), receipt, bank.key),
                        verify(reply.body().replace("700", "701"), receipt, bank.key),
                        verify(reply.body(), receipt, folder + "/other.pem"),
                        verify(
                                reply.body(),
                                parts[0] + "." + other.header("Ponder-Receipt").split("\\.", -1)[1] + "." + parts[2],
                                bank.key),
                        verify(reply.body(), "eyJhbGciOiJub25lIn0." + parts[1] + ".", bank.key)))
                .containsOnly(1);
        assertThat(bank.log("verify", "--receipt", receipt, "--key", bank.key + ".pub")
                        .out())
                .contains("The receipt's decision is record 2.")
                .doesNotContain("cannot be seen");

        bank.sql("DELETE FROM ponder_decisions WHERE number = 2");
        bank.sql("DELETE FROM ponder_index WHERE record = 2");
        bank.decide("ann", 500);
        assertThat(bank.log("verify").exit()).isZero();
        assertThat(bank.log("verify", "--receipt", receipt, "--key", bank.key + ".pub")
                        .exit())
                .isEqualTo(1);
    }

    private static int verify(String reply, String receipt, String key) {
        return Outcome.of(reply, "verify", "--receipt", receipt, "--key", key + ".pub")
                .exit();
    }

    @Test
    void diffSaysWhichChangeBroughtTheAnswerAboutAndARollbackKeepsTheCases() throws IOException {
        String morning = bank.decide("ann", 620).at("/rules/hash");
        bank.decide("ann", 590);
        bank.edit(Bank.RULES.replace(">= 600", ">= 650"));
        bank.decide("ann", 620);
        bank.decide("ann", 630);
        bank.decide("ann", -1);

        assertThat(bank.log("diff", "1", "2").out())
                .contains("/facts/0/score: 620, and then 590", "Award(id: ann), and then Refusal(id: ann)")
                .endsWith("The cause is the change in the problem, at /facts/0/score.\n");
        assertThat(bank.log("diff", "1", "3").out())
                .contains("loans/loans.drl:7 - ", ">= 650")
                .endsWith("the change in the rules, in the rule \"Award\" (loans/loans.drl:7).\n");
        assertThat(bank.log("diff", "1", "4").out()).contains("To tell which");
        assertThat(Fixtures.parse(bank.log("diff", "1", "4", "--run-logged-rules", "--format", "json")
                                .out())
                        .at("/cause/in")
                        .asText())
                .isEqualTo("rules");
        bank.decide("Zoe\u0308", 700);
        assertThat(bank.find("subject=Zo%C3%AB")).containsExactly(6);
        assertThat(bank.log("diff", "3", "6", "--run-logged-rules").out())
                .endsWith("the problem, at /facts/0/score.\n");
        assertThat(bank.log("diff", "3", "4").out()).endsWith("The answer is the same.\n");

        JsonNode sets = bank.get("audit", "/v1/rule-sets").json().get("ruleSets");
        assertThat(sets.findValuesAsText("decisions")).containsExactly("2", "3");
        assertThat(sets.at("/0/live/0/until")).isEqualTo(sets.at("/1/live/0/from"));
        Path old = folder.resolve("old");
        bank.log("rules", morning, old.toString());
        assertThat(old.resolve("loans/cases/a.yaml"))
                .hasSameTextualContentAs(folder.resolve("rules/loans/cases/a.yaml"));
        bank.edit(Files.readString(old.resolve("loans/loans.drl")));
        Services.eventually(() -> bank.log("rule-sets")
                        .out()
                        .lines()
                        .filter(line -> line.contains("live from"))
                        .count()
                == 3);
        assertThat(bank.log("rule-sets").out()).startsWith("loans  " + morning + "  2 decisions\n");
    }

    @Test
    void aProgramSharesTheLogThroughItsOwnDataSource() {
        Ponder ponder = Ponder.builder().rules(folder.resolve("rules")).lazily().build();
        bank.decide("ann", 500);
        try (DecisionLog log = DecisionLog.open(sourceOf(bank.log))) {
            DecisionLog.Logged logged =
                    log.decide(ponder, "loans", Fixtures.parse(Bank.problem("ann", 850)), new Origin("batch", null));
            log.record(ponder, ponder.decide("coins", "{}"), Origin.UNKNOWN);
            assertThatThrownBy(() -> log.decide(ponder, "loans", Bank.problem("bo", -1), Origin.UNKNOWN))
                    .isInstanceOf(RuleFailureException.class);

            assertThat(log.find(LogFilter.ALL.withSubject("ann").withFired("=Note"), 10))
                    .containsExactly(logged.record());
            assertThat(log.decision(logged.record().id()).orElseThrow().toJson())
                    .isEqualTo(logged.decision().toJson());
            assertThat(bank.find("caller=batch")).containsExactly(2);
            assertThat(log.erase("ann", "batch", "Asked")).isEqualTo(2);
            assertThat(log.decision(logged.record().id())).isEmpty();
            LogCheck check = log.verify(ponder, logged.record().hash());
            assertThat(check.faults()).isEmpty();
            assertThat(check.words()).isEqualTo(Map.of(Verification.Status.CERTIFIED, 1L));
        }
    }

    @Test
    void aChangeThatLacksAServedPackIsRefused() throws IOException {
        for (String file : List.of("loans.drl", "pack.yaml", "cases/a.yaml")) {
            Files.delete(folder.resolve("rules/loans/" + file));
        }

        Services.eventually(
                () -> bank.get("audit", "/v1/packs").at("/refused/cause").contains("there is no pack \"loans\""));
        assertThat(bank.decide("ann", 700).status()).isEqualTo(201);
    }
}
