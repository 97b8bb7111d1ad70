package dev.ponder.app.server;

import static dev.ponder.testing.Client.COINS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Services;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

/** What the specifications of HTTP ask of the service, and what it must keep to itself. */
class HttpDetailsTest {
    private static final String NAMED = "{\"coins\": [\"Гамма\"]}";

    @TempDir
    static Path folder;

    static Service service;
    static Client client;

    @BeforeAll
    static void start() {
        service = Services.start(folder, Fixtures.write(folder.resolve("mine"), "p/p.drl", """
            package mine;
            declare Person @given secret : String how : String end
            declare Out @answer n : int end
            rule "Consequence" when Person( how == "then", $s : secret ) then Integer.parseInt( $s ); end
            rule "Condition" when Person( how == "when", Integer.parseInt( secret ) > 0 ) then end
            rule "Own" when Person( how == "own", $s : secret ) then throw new dev.ponder.error.RuleFailureException( $s ); end
            rule "Verdict" when Person( how == "twice", $s : secret ) then insert( new dev.ponder.coins.Ambiguous( java.util.List.of( $s ) ) ); insert( new dev.ponder.coins.Contradiction() ); end
            """));
        client = new Client(service.address());
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    private static Client.Answer post(byte[] body, String... headers) {
        return client.send("POST", COINS, BodyPublishers.ofByteArray(body), headers);
    }

    private static byte[] zipped(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream zip = new GZIPOutputStream(bytes)) {
            zip.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        then  | the rule "Consequence" (p/p.drl:4) threw java.lang.NumberFormatException
        when  | the rule "Condition" (p/p.drl:5) threw java.lang.NumberFormatException
        own   | the rule "Own" (p/p.drl:6) threw
        twice | more than one verdict: Ambiguous at p/p.drl:7
        """)
    void aRulesFailureShowsNoValue(String how, String cause) {
        Logger logger = (Logger) LoggerFactory.getLogger(ErrorReplies.class);
        ListAppender<ILoggingEvent> logged = new ListAppender<>();
        logged.start();
        logger.setLevel(Level.WARN);
        logger.setAdditive(false);
        logger.addAppender(logged);

        Client.Answer failed = client.post(
                "/v1/packs/p/decisions",
                Fixtures.quoted("{'facts': [{'type': 'Person', 'secret': 'SSN-123', 'how': '" + how + "'}]}"));

        logger.detachAppender(logged);
        assertThat(failed.code()).isEqualTo("500 rule-failure");
        assertThat(failed.at("/detail")).contains(cause).doesNotContain("SSN");
        assertThat(logged.list).singleElement().asString().contains(cause).doesNotContain("SSN");
    }

    @Test
    void withATokenTheMetricsNeedItAndTheChallengeIsWhole(@TempDir Path other) {
        try (Service guarded = Services.start(other, "s3cret", 2, 2)) {
            Client stranger = new Client(guarded.address()).unchecked();
            for (String path : List.of("/metrics", "/metrics/", "/v1/packs")) {
                assertThat(stranger.get(path).header("WWW-Authenticate")).isEqualTo("Bearer realm=\"ponder\"");
                assertThat(stranger.get(path, "Authorization", "Bearer wrong").header("WWW-Authenticate"))
                        .isEqualTo("Bearer realm=\"ponder\", error=\"invalid_token\"");
                assertThat(stranger.get(path, "Authorization", "Bearer s3cret").status())
                        .isEqualTo(200);
            }
            for (String path : List.of("/", "/health", "/openapi.json", "/workbench/main.js")) {
                assertThat(stranger.get(path).status()).isEqualTo(200);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a        | "a"
        "b"      | b
        c"d\\e   | "c\\"d\\\\e"
        """)
    void aKeyIsTheSameBareOrQuoted(String first, String second) {
        Client.Answer made = client.post(COINS, "{}", "Idempotency-Key", first);

        assertThat(client.post(COINS, "{}", "Idempotency-Key", second).body()).isEqualTo(made.body());
        assertThat(client.post(COINS, NAMED, "Idempotency-Key", second).code()).isEqualTo("409 key-reused");
        assertThat(client.post(COINS, "{}", "Idempotency-Key", "\"\"").code()).isEqualTo("400 bad-input");
    }

    @Test
    void aGzippedBodyIsReadWithinTheSameLimit() throws IOException {
        assertThat(post(zipped(NAMED), "Content-Encoding", "gzip").at("/answer/coin"))
                .isEqualTo("Гамма");
        assertThat(post(zipped(" ".repeat(17 << 20)), "Content-Encoding", "gzip")
                        .code())
                .isEqualTo("413 too-large");
        assertThat(post(NAMED.getBytes(UTF_8), "Content-Encoding", "gzip").at("/detail"))
                .contains("not valid gzip");
        Client.Answer unknown = post(NAMED.getBytes(UTF_8), "Content-Encoding", "br");
        assertThat(unknown.code()).isEqualTo("415 unsupported-encoding");
        assertThat(unknown.header("Accept-Encoding")).isEqualTo("gzip");
    }

    @Test
    void aDeclaredCharsetIsHonoured() {
        byte[] cyrillic = NAMED.getBytes(Charset.forName("windows-1251"));

        assertThat(post(cyrillic, "Content-Type", "application/json; Charset=\"Windows-1251\"")
                        .at("/answer/coin"))
                .isEqualTo("Гамма");
        assertThat(post(cyrillic, "Content-Type", "application/json").at("/detail"))
                .contains("not valid UTF-8", "charset");
        assertThat(post(cyrillic, "Content-Type", "application/json; charset=klingon")
                        .status())
                .isEqualTo(415);
    }

    @Test
    void typedWeighingsThatNeverTiltNeedTheirCoins() {
        assertThat(client.post("/v1/weighings", "A B even").at("/detail"))
                .endsWith("expected a line such as \"coins: A-L\"");
    }

    @Test
    void theDocumentHasNothingThatBreaksAGeneratedClient() {
        JsonNode document = client.get("/openapi.json").json();

        assertThat(document.findValues("anyOf")).isEmpty();
        assertThat(document.findValues("oneOf"))
                .noneMatch(choices -> choices.toString().contains("\"null\""))
                // Any object fits any object's schema, so a client could not tell two apart.
                .allMatch(choices -> choices.valueStream()
                                .filter(choice -> choice.toString().matches(".*(^\\{\"\\$ref|\"object\").*"))
                                .count()
                        < 2);
        assertThat(document.toString())
                .doesNotContain("\"additionalProperties\":false")
                .doesNotContainPattern("\"type\":(\"integer\"|\\[\"integer\",\"null\"])(?!,\"format\":\"int64\")");
        assertThat(document.at("/components/schemas/Fact/additionalProperties").asBoolean())
                .isTrue();
        assertThat(client.post(COINS, "{\"vessels\": null}").status()).isEqualTo(201);
    }
}
