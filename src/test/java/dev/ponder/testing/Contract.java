package dev.ponder.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Holds real replies against an OpenAPI document: their status, media type, headers and body. */
public final class Contract {
    /** The document leaves room for later fields, but a field of today that it does not list is a fault. */
    public static final Contract CURRENT =
            new Contract(Path.of("src/main/resources/dev/ponder/app/server/openapi.json"), schema -> {
                if (schema.get("properties").size() > 1) {
                    schema.put("additionalProperties", false);
                }
            });

    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    private final JsonNode document;
    private final Consumer<ObjectNode> eachObjectSchema;
    private final Map<JsonNode, Schema> schemas = new ConcurrentHashMap<>();

    private Contract(Path file, Consumer<ObjectNode> eachObjectSchema) {
        this.eachObjectSchema = eachObjectSchema;
        try {
            this.document = Fixtures.parse(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Contract allowingNewFields(Path file) {
        return new Contract(file, schema -> schema.remove("additionalProperties"));
    }

    public JsonNode document() {
        return document;
    }

    void check(String method, String path, Client.Answer reply) {
        JsonNode operation = document.get("paths")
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
            requireValid(document.at("/components/schemas/Error"), reply.json());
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
    }

    public JsonNode resolve(JsonNode node) {
        return node.has("$ref") ? document.at(node.get("$ref").asText().substring(1)) : node;
    }

    public void requireValid(JsonNode schema, JsonNode value) {
        Schema compiled = schemas.computeIfAbsent(schema, any -> {
            ObjectNode whole = schema.deepCopy();
            whole.set("$defs", document.at("/components/schemas"));
            JsonNode alone = Fixtures.parse(whole.toString().replace("#/components/schemas/", "#/$defs/"));
            adjust(alone);
            return REGISTRY.getSchema(alone);
        });
        assertThat(compiled.validate(value)).as("%s", value).isEmpty();
    }

    private void adjust(JsonNode node) {
        node.forEach(this::adjust);
        if (node.has("properties")) {
            eachObjectSchema.accept((ObjectNode) node);
        }
    }
}
