package dev.ponder.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.internal.drools.RuleCache;
import dev.ponder.testing.Client;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessControlTest {
    @TempDir
    Path folder;

    @Test
    void withoutATokenOnlyThisMachinesOwnNamesAndPagesAreAnswered() throws IOException {
        Map<String, Integer> expected = Map.of(
                "Host: localhost:8",
                200,
                "Host: [::1]:8",
                200,
                "Host: 127.0.0.1:8\r\nOrigin: http://localhost:8",
                200,
                "Host: elsewhere.example",
                403,
                "Host: localhost.elsewhere.example",
                403,
                "Host: 127.0.0.1.elsewhere.example:8",
                403,
                "Host: localhost:8\r\nOrigin: http://elsewhere.example:8",
                403,
                "Host: localhost:8\r\nOrigin: http://localhost:3000",
                403,
                "Host: localhost:8\r\nOrigin: null",
                403,
                "Host: localhost:8\r\nOrigin: http://127.0.0.9:8",
                403);
        try (Service service = Services.start(folder)) {
            for (Map.Entry<String, Integer> each : expected.entrySet()) {
                for (String path : List.of("/v1/packs", "/metrics")) {
                    assertThat(raw(service, "GET " + path + " HTTP/1.1\r\n" + each.getKey()))
                            .as(each.getKey())
                            .startsWith("HTTP/1.1 " + each.getValue());
                }
            }
            assertThat(new Client(service.address())
                            .post(Client.COINS, "{}", "Origin", "http://elsewhere.example")
                            .code())
                    .isEqualTo("403 forbidden");
            assertThat(
                            raw(
                                    service,
                                    "POST " + Client.COINS
                                            + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: 17000000\r\nExpect: 100-continue"))
                    .startsWith("HTTP/1.1 413");
            assertThat(raw(service, "GET / HTTP/1.1\r\nHost: localhost\r\nLong: " + "x".repeat(9000)))
                    .startsWith("HTTP/1.1 431")
                    .contains("application/problem+json", "\"status\":431");
            assertThat(Outcome.of(
                            "",
                            "serve",
                            "--log",
                            folder + "/other.db",
                            "--port",
                            String.valueOf(service.address().getPort())))
                    .satisfies(taken -> assertThat(taken.err()).contains("cannot listen on 127.0.0.1:", "in use"))
                    .extracting(Outcome::exit)
                    .isEqualTo(2);
        }
    }

    @Test
    void withATokenEveryRouteOfV1NeedsIt() throws IOException {
        try (Service service = Services.start(folder, "s3cret", 2, 2)) {
            Client client = new Client(service.address());
            assertThat(client.post(Client.COINS, "{}").code()).isEqualTo("401 unauthorized");
            for (String wrong : List.of("Bearer s3cre", "Bearer s3cret2", "Bearer", "s3cret", "Basic s3cret")) {
                assertThat(client.get("/v1/decisions", "Authorization", wrong).status())
                        .isEqualTo(401);
            }
            for (String path : List.of(
                    "//v1/packs", "/V1/packs", "/%761/packs", "/health/../v1/packs", "/v1/packs/", "/v1;x/packs")) {
                assertThat(raw(service, "GET " + path + " HTTP/1.1\r\nHost: localhost"))
                        .as(path)
                        .matches("(?s)HTTP/1.1 40[014].*");
            }
            assertThat(client.post(Client.COINS, "{}", "Authorization", "bearer s3cret")
                            .status())
                    .isEqualTo(201);
            String get = "GET /v1/decisions HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ";
            assertThat(raw(service, get + "s3cret\r\n\r\n" + get + "s3cret\r\n\r\n" + get + "S3CRET"))
                    .containsOnlyOnce("HTTP/1.1 401");
            assertThat(raw(
                            service,
                            "HEAD /v1/decisions/none HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer s3cret"))
                    .startsWith("HTTP/1.1 404");
            assertThat(raw(service, "GET /health HTTP/1.1\r\nHost: ponder.example"))
                    .startsWith("HTTP/1.1 200");
        }
    }

    /** The guard alone is asked, so that nothing could listen even if it failed. */
    @Test
    void settingsThatWouldLeaveItOpenAreRefused() {
        assertThatThrownBy(() -> guard("0.0.0.0", null)).hasMessageContaining("expected a token in PONDER_TOKEN");
        assertThatThrownBy(() -> guard("", null)).hasMessageContaining("is unknown");
        assertThatThrownBy(() -> guard("127.0.0.1", "")).hasMessageContaining("PONDER_TOKEN is empty");
        assertThatThrownBy(() -> guard("127.0.0.1", "a b"))
                .message()
                .contains("no spaces")
                .doesNotContain("a b");
        assertThat(guard("0.0.0.0", "s3cret")).isNotNull();
    }

    private static AccessControl guard(String host, String token) {
        return new AccessControl(new ServiceSettings(
                host,
                0,
                token,
                "",
                List.of(),
                List.of(),
                ServiceSettings.DEFAULT_LIMITS,
                1,
                1,
                RuleCache.BUILT_IN,
                false,
                List.of(),
                ServiceSettings.Trust.NONE));
    }

    private static String raw(Service service, String head) throws IOException {
        try (Socket socket =
                new Socket(service.address().getHost(), service.address().getPort())) {
            socket.getOutputStream().write((head + "\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
