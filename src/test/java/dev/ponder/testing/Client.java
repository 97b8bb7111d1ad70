package dev.ponder.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Calls a service on this machine. Unless it is {@link #unchecked}, every reply must fit the {@link Contract}. */
public final class Client {
    /** K is light. */
    public static final String TWELVE_COINS = Fixtures.quoted("""
            {'weighings': [{'left': ['A','B','C','D'], 'right': ['E','F','G','H'], 'result': 'even'},
                           {'left': ['A','B','C','I'], 'right': ['E','F','J','K'], 'result': 'up'},
                           {'left': ['A','B','I','J'], 'right': ['E','F','G','H'], 'result': 'even'}]}""");

    public static final String COINS = "/v1/packs/coins/decisions";
    public static final String POURING = "/v1/packs/pouring/decisions";

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final URI address;
    private final Contract contract;

    public record Answer(int status, HttpHeaders headers, String body) {
        public JsonNode json() {
            return Fixtures.parse(body);
        }

        public String at(String pointer) {
            return json().at(pointer).asText();
        }

        /** Returns {@code 422 limit}, or the status alone if it is no error. */
        public String code() {
            return status < 400 ? String.valueOf(status) : status + " " + at("/code");
        }

        public String header(String name) {
            return headers.firstValue(name).orElse(null);
        }

        public String mediaType() {
            return String.valueOf(header("Content-Type")).split(";", -1)[0];
        }
    }

    public Client(URI address) {
        this(address, Contract.CURRENT);
    }

    private Client(URI address, Contract contract) {
        this.address = address;
        this.contract = contract;
    }

    /** For load. */
    public Client unchecked() {
        return heldTo(null);
    }

    public Client heldTo(Contract other) {
        return new Client(address, other);
    }

    /** Returns the problem of halving what is in the first vessel. */
    public static String halve(int full, int second, int third) {
        return Fixtures.quoted(
                        "{'vessels':[{'capacity':%d,'amount':%d},{'capacity':%d},{'capacity':%d}],'goal':{'split':2}}")
                .formatted(full, full, second, third);
    }

    public Answer get(String path, String... headers) {
        return send("GET", path, BodyPublishers.noBody(), headers);
    }

    public Answer post(String path, String body, String... headers) {
        return send("POST", path, BodyPublishers.ofString(body), headers);
    }

    public CompletableFuture<Answer> postLater(String path, String body, String... headers) {
        return CompletableFuture.supplyAsync(() -> post(path, body, headers), work -> new Thread(work).start());
    }

    public Answer send(String method, String path, BodyPublisher body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(address.resolve(path))
                .method(method, body)
                .timeout(Duration.ofMinutes(3));
        try {
            HttpResponse<String> response = HTTP.send(
                    (headers.length == 0 ? request : request.headers(headers)).build(),
                    HttpResponse.BodyHandlers.ofString());
            Answer answer = new Answer(response.statusCode(), response.headers(), response.body());
            if (contract != null) {
                contract.check(method, response.uri().getRawPath(), answer);
            }
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns the sum of the series whose lines begin so. */
    public double metric(String series) {
        Function<String, String> value = line -> line.substring(line.lastIndexOf(' '));
        return get("/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith(series))
                .map(value)
                .mapToDouble(Double::parseDouble)
                .sum();
    }
}
