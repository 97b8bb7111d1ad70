package dev.ponder.app.server;

import static dev.ponder.testing.Client.COINS;
import static dev.ponder.testing.Client.POURING;
import static dev.ponder.testing.Client.TWELVE_COINS;
import static dev.ponder.testing.Client.halve;
import static dev.ponder.testing.Fixtures.quoted;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Ponder;
import dev.ponder.testing.Client;
import dev.ponder.testing.Client.Answer;
import dev.ponder.testing.Contract;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Services;
import dev.ponder.testing.Turnstile;
import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The routes. The client holds every reply here against the OpenAPI document. */
class ServiceTest {
    private static final String PREVIEW = "/v1/packs/coins/previews";

    @TempDir
    static Path folder;

    static Path[] rules;
    static Service service;
    static Client client;

    @BeforeAll
    static void start() {
        rules = new Path[] {
            Fixtures.write(folder.resolve("mine"), "coins/mine.drl", Turnstile.COIN_RULES),
            Path.of("examples/rules/pooled-tests"),
            Path.of("examples/rules/river-crossing")
        };
        service = Services.start(folder, rules);
        client = new Client(service.address());
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @Test
    void aDecisionIsTheLibrarysWithAnIdAndATimeAndComesBackTheSame() {
        Answer made = client.post(POURING, halve(4, 1, 3));
        assertThat(made.status()).isEqualTo(201);
        assertThat(((ObjectNode) made.json()).without(List.of("id", "time")).toString())
                .isEqualTo(Fixtures.PONDER.decide("pouring", halve(4, 1, 3)).toJson());
        assertThat(client.get(made.header("Location")).body()).isEqualTo(made.body());
        assertThat(Outcome.of(made.body(), "verify").out()).startsWith("certified");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            coins   | {'advise': true}                                                                   | ambiguous
            coins   | {'coins': ['A'], 'advise': true}                                                   | identified
            coins   | {'coins': ['1','2'], 'weighings': [{'left': ['1'], 'right': ['2'], 'result': '='}]}         | contradiction
            pouring | {'vessels': [{'capacity': 3}, {'capacity': 5}], 'tap': true, 'drain': true, 'goal': {'measure': 4, 'in': 'B'}} | solved
            pouring | {'vessels': [{'capacity': 3, 'amount': 3}, {'capacity': 2}], 'goal': {'reachable': true}} | explored
            pouring | {'vessels': [{'capacity': 3}], 'goal': {'amounts': [1]}, 'minimize': 'volume'}      | impossible
            pools   | {'facts': [{'type': 'Pool', 'name': 'P', 'samples': ['s'], 'positive': true}]}      | concluded
            river   | {'facts': [{'type': 'Party', 'guards': 3, 'prisoners': 3, 'seats': 2}]}             | solved
            """)
    void everyKindOfProblemAndAnswerFitsTheDocument(String pack, String problem, String status) {
        Contract.CURRENT.requireValid(
                Contract.CURRENT.document().at("/components/schemas/Problem"), Fixtures.json(problem));
        assertThat(client.post("/v1/packs/" + pack + "/decisions", quoted(problem))
                        .at("/answer/status"))
                .isEqualTo(status);
    }

    @Test
    void theDocumentIsServedAndEachOfItsOperationsAnswers() {
        assertThat(client.get("/openapi.json").json()).isEqualTo(Contract.CURRENT.document());
        Answer made = client.post(COINS, TWELVE_COINS);
        Contract.CURRENT
                .document()
                .get("paths")
                .forEachEntry((route, operations) -> operations.forEachEntry((method, operation) -> {
                    String path = route.replace("{pack}", route.endsWith("/tables") ? "river" : "coins")
                            .replace("{other}", made.at("/id"))
                            .replace("{file}", "main.js")
                            .replace("{id}", made.at("/id"))
                            .replace("{hash}", made.at("/rules/hash"));
                    JsonNode example = Contract.CURRENT
                            .resolve(operation.path("requestBody"))
                            .path("content")
                            .findPath("value");
                    String body = example.isTextual() ? example.asText() : example.toString();
                    assertThat((method.equals("get") ? client.get(path) : client.post(path, body)).status())
                            .as(path)
                            .isIn(200, 201);
                }));
        assertThatThrownBy(() -> Contract.CURRENT.requireValid(
                        Contract.CURRENT.document().at("/components/schemas/Decision"), made.json()))
                .hasMessageContaining("'time'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            format=text                 | --format text
            format=dot                  | --format dot
            format=html                 | --format html
            format=json&why=K           | --format json --why K
            format=text&why-not=L:heavy | --why-not L:heavy
            """)
    void explanationsAndPreviewsAreWhatExplainPrints(String query, String options) {
        Answer made = client.post(COINS, TWELVE_COINS);
        String explained =
                Outcome.of(made.body(), ("explain " + options).split(" ", -1)).out();
        assertThat(explained).isNotEmpty();
        assertThat(client.get(made.header("Location") + "/explanation?" + query).body())
                .isEqualTo(explained);
        assertThat(client.post(PREVIEW + "?" + query, TWELVE_COINS).body()).isEqualTo(explained);
    }

    @Test
    void aPreviewIsTheDecisionAndIsNotLogged() {
        String before = client.get("/v1/decisions").body();
        assertThat(client.post(PREVIEW, TWELVE_COINS).body())
                .isEqualTo(Ponder.builder()
                                .rules(rules[0])
                                .lazily()
                                .build()
                                .decide("coins", TWELVE_COINS)
                                .toJson() + "\n");
        assertThat(client.post("/v1/packs/pouring/previews?format=text&why-not=3,3,2", halve(8, 5, 3))
                        .body())
                .startsWith("3,3,2 cannot be reached");
        assertThat(client.get("/v1/decisions").body()).isEqualTo(before);
    }

    @Test
    void aDigestGroupsTheStepsAndHasTheCheckersWord() {
        Answer digest = client.post(PREVIEW + "?format=digest", TWELVE_COINS);
        assertThat(digest.at("/check/status")).isEqualTo("certified");
        assertThat(digest.at("/groups/4/text")).isEqualTo("Weighing 1 balanced, so A B C D E F G H are genuine.");
        assertThat(digest.at("/groups/4/count")).isEqualTo("8");
        assertThat(digest.json().at("/groups/4/from")).hasToString("[1,2]");
        assertThat(client.get(client.post(COINS, TWELVE_COINS).header("Location") + "/explanation?format=digest")
                        .body())
                .isEqualTo(digest.body());

        JsonNode lengthy = client.post("/v1/packs/pouring/previews?format=digest", halve(400, 1, 399))
                .json();
        assertThat(lengthy.get("groups")).hasSize(250);
        assertThat(lengthy.get("omitted").asInt())
                .isEqualTo(lengthy.get("steps").asInt() - 250);
        assertThat(lengthy.at("/groups/249/text").asText()).startsWith("No plan is shorter");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            pouring | {'vessels': [{'capacity': 8, 'amount': 8}, {'capacity': 5}, {'capacity': 3}], 'goal': {'split': 2}}
            pouring | {'vessels': [{'capacity': 7, 'amount': 7}, {'capacity': 5}, {'capacity': 1}], 'goal': {'measure': 3}, 'minimize': 'volume'}
            river   | {'facts': [{'type': 'Party', 'guards': 3, 'prisoners': 3, 'seats': 2}]}
            """)
    void theLayersAreThoseThatTheProofCountsAndThePlanRunsThroughThem(String pack, String problem) {
        JsonNode digest = client.post("/v1/packs/" + pack + "/previews?format=digest", quoted(problem))
                .json();
        JsonNode layers = client.post("/v1/packs/" + pack + "/layers", quoted(problem))
                .json()
                .get("layers");
        assertThat(layers.valueStream().map(layer -> layer.get("states").size()))
                .containsExactlyElementsOf(
                        digest.get("layers").valueStream().map(JsonNode::asInt).toList());
        List<JsonNode> states = layers.findParents("move");
        assertThat(states).filteredOn(state -> state.get("from").isNull()).containsExactly(states.get(0));
        List<JsonNode> plan =
                states.stream().filter(state -> state.get("move").isInt()).toList();
        assertThat(plan).hasSize(digest.at("/answer/length").asInt() + 1);
        for (int move = 1; move < plan.size(); move++) {
            assertThat(plan.get(move).get("from")).isEqualTo(plan.get(move - 1).get("id"));
        }
    }

    @Test
    void typedWeighingsBecomeAProblem() {
        assertThat(client.post("/v1/weighings", "1 2 up\ncoins: 1-3").json())
                .isEqualTo(Fixtures.json(
                        "{'coins':['1','2','3'],'weighings':[{'left':['1'],'right':['2'],'result':'left-heavy'}]}"));
        assertThat(client.post("/v1/weighings", "A B up\nAB C even").at("/detail"))
                .startsWith("the request, line 2: ");
    }

    @Test
    void theWorkbenchServesItsOwnFilesAndNoOthers() {
        assertThat(client.get("/").header("Content-Security-Policy"))
                .startsWith("default-src 'none'")
                .doesNotContain("unsafe");
        for (String name : List.of("..%2Fopenapi.json", "index.html", "missing.js", "js")) {
            assertThat(client.get("/workbench/" + name).status()).as(name).isIn(400, 404);
        }
    }

    @Test
    void theListIsNewestFirstAndPagesWithoutAGapWhileMoreArrive() {
        List<String> made = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            made.add(0, client.post(POURING, halve(6, 4, 2)).at("/id"));
            client.post(COINS, TWELVE_COINS);
        }
        String rule = URLEncoder.encode("Every amount stays a multiple of the greatest common divisor", UTF_8);
        String since = client.get("/v1/decisions/" + made.get(4)).at("/time").replace("Z", "+00:00");
        List<String> listed = new ArrayList<>();
        JsonNode page = Fixtures.json("{'next': ''}");
        for (int pages = 0; pages < 3; pages++) {
            page = client.get("/v1/decisions?pack=pouring&status=impossible&since=" + since + "&limit=2&rule=" + rule
                            + "&cursor=" + page.get("next").asText())
                    .json();
            listed.addAll(page.get("decisions").findValuesAsText("id"));
            client.post(POURING, halve(6, 4, 2));
        }
        assertThat(listed).isEqualTo(made);
        assertThat(page.get("next").isNull()).isTrue();
        for (String nothing : List.of("since=9999-01-01", "rule=Every", "rule=%25", "pack=coins%27+OR+1%3D1--")) {
            assertThat(client.get("/v1/decisions?" + nothing).json().get("decisions"))
                    .as(nothing)
                    .isEmpty();
        }
    }

    @Test
    void retriesGetTheFirstDecisionEvenWhenTheyRace() {
        List<Answer> answers = Stream.generate(() -> client.postLater(COINS, TWELVE_COINS, "Idempotency-Key", "race"))
                .limit(12)
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(answers.stream().map(Answer::body).distinct()).hasSize(1);
        assertThat(answers).allMatch(answer -> answer.status() == 201);
        assertThat(answers)
                .filteredOn(answer -> answer.header("Idempotent-Replayed") == null)
                .hasSize(1);

        Answer first = client.post(COINS, quoted("{'fake': 'light', 'coins': ['A']}"), "Idempotency-Key", "k'");
        assertThat(client.post(COINS, quoted("{'coins':['A'],\n'fake':'light'}"), "Idempotency-Key", "k'")
                        .body())
                .isEqualTo(first.body());
        assertThat(client.post(COINS, "{}", "Idempotency-Key", "k'").code()).isEqualTo("409 key-reused");
        assertThat(client.post(COINS, "{}", "Idempotency-Key", "k".repeat(256)).code())
                .isEqualTo("400 bad-input");
    }

    @Test
    void aFailedRequestDoesNotUseUpItsKey() {
        assertThat(client.post(COINS, "{\"coin\": 1}", "Idempotency-Key", "mend")
                        .at("/pointer"))
                .isEqualTo("/coin");
        assertThat(client.post(COINS, "{}", "Idempotency-Key", "mend").status()).isEqualTo(201);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            packs/coins/decisions                  | {'coins': ['A', 'A']} | 400 bad-input    | "A"
            packs/coins/decisions                  | ``                    | 400 bad-input    | no body
            packs/coins/decisions                  | {'coins':             | 400 bad-input    | line 1: the JSON ends too soon
            packs/coins/decisions                  | {} {}                 | 400 bad-input    | more after the problem
            packs/coins/decisions?timeuot=1        | {}                    | 400 bad-input    | did you mean "timeout"
            packs/coins/decisions?timeout=121      | {}                    | 400 bad-input    | at most 120 s
            packs/coins/decisions?max-states=200001 | {}                   | 400 bad-input    | at most 200,000
            packs/coins/decisions?max-firings=0    | {}                    | 400 bad-input    | above 0
            packs/coins/decisions?max-firings=1    | {'fake': 'light'}     | 422 limit        | limit of 1 firing
            packs/coins/decisions                  | {'coins': ['boom']}   | 500 rule-failure | (coins/mine.drl:3) threw
            packs/coin/decisions                   | {}                    | 404 not-found    | did you mean "coins"
            packs/coins/previews?format=pdf        | {}                    | 400 bad-input    | text, json, dot, html or digest
            packs/coins/previews?why=A&why-not=B   | {}                    | 400 bad-input    | two questions
            packs/coins/previews?why=A&why=B       | {}                    | 400 bad-input    | twice
            packs/coins/previews?why=Z             | {}                    | 400 bad-input    | no coin "Z"
            packs/coins/previews?why=%ff           | {}                    | 400 bad-input    | malformed
            packs                                  | {}                    | 405 method-not-allowed | expected GET
            decisions?status=solvd                 |                       | 400 bad-input    | did you mean "solved"
            decisions?since=yesterday              |                       | 400 bad-input    | such as 2026-12-25
            decisions?limit=1001                   |                       | 400 bad-input    | at most 1,000
            decisions?cursor=x                     |                       | 400 bad-input    | earlier page
            decisions?pack=%00                     |                       | 400 bad-input    | folder's name
            decisions/7                            |                       | 404 not-found    | no decision "7"
            decisions/%00                          |                       | 400 bad-input    | malformed
            rules/sha256:0                         |                       | 404 not-found    | no rules
            nothing                                |                       | 404 not-found    | no route GET /v1/nothing
            """)
    void errorsSayWhatIsWrongAndLogNothing(String path, String body, String code, String detail) {
        String before = client.get("/v1/decisions?limit=1").body();
        Answer answer = body == null ? client.get("/v1/" + path) : client.post("/v1/" + path, quoted(body));
        assertThat(answer.code()).isEqualTo(code);
        assertThat(answer.at("/detail")).contains(detail);
        assertThat(client.get("/v1/decisions?limit=1").body()).isEqualTo(before);
    }

    @Test
    void aRequestMayLowerItsLimits() {
        assertThat(client.post(POURING + "?max-states=3", halve(8, 5, 3)).at("/detail"))
                .contains("limit of 3 states");
        assertThat(client.post(POURING + "?timeout=0.01", halve(2_000_000, 1, 1_999_999))
                        .at("/detail"))
                .contains("time limit of 0.01 s");
    }

    @Test
    void aBodyOfUnannouncedLengthIsCutOffAtTheLimit() {
        byte[] body = " ".repeat((16 << 20) + 1).getBytes(UTF_8);
        assertThat(client.send("POST", COINS, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                        .code())
                .isEqualTo("413 too-large");
    }

    @Test
    void usersTextStaysText() {
        String name = "<b>假\\u0000\\n'); DROP TABLE ponder_decisions; --😀";
        Answer made = client.send("POST", COINS, BodyPublishers.ofString("{\"coins\": [\"" + name + "\"]}", UTF_16));
        assertThat(made.at("/answer/coin"))
                .isEqualTo(Fixtures.parse('"' + name + '"').asText());
        assertThat(client.get(made.header("Location")).body()).isEqualTo(made.body());
        assertThat(client.get(made.header("Location") + "/explanation?format=html")
                        .body())
                .doesNotContain("<b>")
                .contains("&lt;b&gt;假");
        assertThat(client.post(
                                "/v1/packs/pools/decisions",
                                quoted(
                                        "{'facts': [{'type': 'Pool', 'name': '\\ud800', 'samples': [], 'positive': false}]}"))
                        .at("/detail"))
                .contains("half of a surrogate pair");
    }

    @Test
    void metricsCountDecisionsFiringsAndTime() {
        List<String> series = List.of(
                "ponder_decisions_total{pack=\"coins\",status=\"identified\"}",
                "ponder_rule_firings_total{pack=\"coins\",rule=\"Coins on a balanced scale are genuine\"}",
                "ponder_log_wait_seconds_count");
        List<Double> before = series.stream().map(client::metric).toList();
        client.post(COINS, TWELVE_COINS);
        assertThat(series.stream().map(client::metric))
                .containsExactly(before.get(0) + 1, before.get(1) + 2, before.get(2) + 1);
        Services.eventually(() ->
                client.metric("ponder_request_seconds_bucket{route=\"POST /v1/packs/{pack}/decisions\",status=\"201\"")
                        > 0);
    }
}
