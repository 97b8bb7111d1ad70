package dev.ponder.released;

import static dev.ponder.testing.Client.TWELVE_COINS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.testing.Client;
import dev.ponder.testing.Contract;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Services;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A client that was written to the released OpenAPI document still finds its routes, and can read their replies. */
class ReleasedRoutesTest {
    private static final Contract THEN = Contract.allowingNewFields(Released.FOLDER.resolve("openapi.json"));

    @Test
    void everyOperationKeepsItsParametersAndReplies() {
        THEN.document()
                .get("paths")
                .forEachEntry((route, operations) -> operations.forEachEntry((method, then) -> {
                    JsonNode now =
                            Contract.CURRENT.document().get("paths").path(route).path(method);
                    assertThat(now.path("operationId")).as(route).isEqualTo(then.get("operationId"));
                    assertThat(parameters(Contract.CURRENT, now)).as(route).containsAll(parameters(THEN, then));
                    then.get("responses")
                            .forEachEntry((status, reply) -> assertThat(
                                            now.get("responses").has(status))
                                    .as("%s %s", route, status)
                                    .isTrue());
                }));
        assertThat(Contract.CURRENT.document().at("/components/schemas/Error/properties/code/enum"))
                .containsAll(THEN.document().at("/components/schemas/Error/properties/code/enum"));
    }

    private static List<String> parameters(Contract contract, JsonNode operation) {
        return operation
                .path("parameters")
                .valueStream()
                .map(contract::resolve)
                .map(parameter -> parameter.get("name") + " in " + parameter.get("in"))
                .toList();
    }

    @Test
    void realRepliesFitTheReleasedDocument(@TempDir Path folder) {
        try (var service = Services.start(folder, Released.rules("river-crossing"), Released.rules("pooled-tests"))) {
            Client client = new Client(service.address()).heldTo(THEN);
            for (String file : List.of("shipped", "river-crossing", "pooled-tests")) {
                for (String saved : Released.lines("decisions/" + file + ".jsonl")) {
                    JsonNode decision = Fixtures.parse(saved);
                    String pack = "/v1/packs/" + decision.get("pack").asText();
                    for (String route : List.of("/decisions", "/previews", "/previews?format=digest", "/layers")) {
                        assertThat(client.post(
                                                pack + route,
                                                decision.get("problem").toString())
                                        .status())
                                .isEqualTo(route.equals("/decisions") ? 201 : 200);
                    }
                }
            }
            Client.Answer made = client.post(
                    Client.COINS + "?max-states=9&max-firings=999&timeout=99", TWELVE_COINS, "Idempotency-Key", "k");
            String explanation = made.header("Location") + "/explanation?format=";
            for (String path : List.of(
                    made.header("Location"),
                    explanation + "text&why=K",
                    explanation + "json&why-not=L",
                    explanation + "dot",
                    explanation + "html",
                    explanation + "digest",
                    "/v1/decisions?pack=coins&status=identified&rule=x&since=2026-01-01&limit=2&cursor=9",
                    "/v1/decisions?id=" + made.at("/id"),
                    "/v1/packs",
                    "/v1/rules/" + made.at("/rules/hash"),
                    "/health",
                    "/openapi.json",
                    "/")) {
                assertThat(client.get(path).status()).as(path).isEqualTo(200);
            }
            assertThat(client.post("/v1/weighings", "A B up").status()).isEqualTo(200);
            assertThat(client.post(Client.COINS, "{\"fak\": 1}").code()).isEqualTo("400 bad-input");
            assertThat(client.get("/v1/decisions/none").code()).isEqualTo("404 not-found");
            assertThat(client.post(Client.COINS, "{}", "Idempotency-Key", "k").code())
                    .isEqualTo("409 key-reused");
            assertThat(client.post(Client.COINS + "?max-firings=1", TWELVE_COINS)
                            .code())
                    .isEqualTo("422 limit");
            assertThat(client.get("/metrics").body())
                    .contains(
                            "ponder_decisions_total{pack=",
                            "ponder_previews_total{pack=",
                            "ponder_errors_total{code=",
                            "ponder_request_seconds_bucket{route=",
                            "ponder_log_wait_seconds_bucket{",
                            "ponder_rule_firings_total{pack=",
                            "ponder_reloads_total{result=",
                            "ponder_rules_live{hash=",
                            "ponder_rules_stale ",
                            "ponder_log_writable ",
                            "ponder_requests_open{lane=",
                            "ponder_workers_lost{lane=");
        }
    }
}
