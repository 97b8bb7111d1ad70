package dev.ponder.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.ponder.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Holds real replies against the OpenAPI document: their status, media type, headers and body. */
public final class Contract {
    public static final JsonNode DOCUMENT = read();

    /** Each {@code operationId status} that a test has met. */
    public static final Set<String> SEEN = ConcurrentHashMap.newKeySet();

    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> SCHEMAS = new ConcurrentHashMap<>();

    private Contract() {}

    private static JsonNode read() {
        try {
            return Fixtures.parse(Files.readString(Path.of("src/main/resources/dev/ponder/server/openapi.json")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static void check(String method, String path, Client.Answer reply) {
        JsonNode operation = DOCUMENT.get("paths")
                .propertyStream()
                .filter(route -> path.matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .map(route -> route.getValue().path(method.toLowerCase(Locale.ROOT)))
                .filter(JsonNode::isObject)
                .findFirst()
                .orElse(null);
        if (operation == null) {
            assertThat(reply.status())
                    .as("%s %s is not in the document", method, path)
                    .isIn(404, 405);
            requireValid(DOCUMENT.at("/components/schemas/Error"), reply.json());
            return;
        }
        JsonNode response = resolve(operation.at("/responses/" + reply.status()));
        JsonNode schema = response.path("content").path(reply.mediaType()).path("schema");
        assertThat(schema.isObject())
                .as("%s %s has no reply %s in %s: %s", method, path, reply.status(), reply.mediaType(), reply.body())
                .isTrue();
        requireValid(schema, reply.mediaType().endsWith("json") ? reply.json() : new TextNode(reply.body()));
        response.path("headers").forEachEntry((name, header) -> {
            if (reply.header(name) != null || resolve(header).path("required").asBoolean()) {
                assertThat(reply.header(name)).as(name).isNotNull();
                requireValid(resolve(header).get("schema"), new TextNode(reply.header(name)));
            }
        });
        SEEN.add(operation.get("operationId").asText() + " " + reply.status());
    }

    public static JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? DOCUMENT.at(node.get("$ref").asText().substring(1)) : node;
    }

    public static void requireValid(JsonNode schema, JsonNode value) {
        Schema compiled = SCHEMAS.computeIfAbsent(schema, any -> {
            ObjectNode whole = schema.deepCopy();
            whole.set("$defs", DOCUMENT.at("/components/schemas"));
            return REGISTRY.getSchema(Fixtures.parse(whole.toString().replace("#/components/schemas/", "#/$defs/")));
        });
        assertThat(compiled.validate(value)).as("%s", Json.array().add(value)).isEmpty();
    }
}
