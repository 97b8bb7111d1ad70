package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.drl.Yaml;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem, and what should come of it.
 *
 * @param expect the part of the answer that matters
 * @param error the code of the error that is expected in place of an answer
 */
record RuleCase(
        RuleFile file,
        Yaml source,
        String name,
        JsonNode problem,
        JsonNode expect,
        @Nullable String error,
        List<String> fires,
        List<String> neverFires) {
    private static final List<String> ERRORS = List.of("bad-input", "limit", "rule-failure");

    static List<RuleCase> allIn(RuleFile file) {
        return Yaml.itemsOf(file).stream().map(item -> read(file, item)).toList();
    }

    private static RuleCase read(RuleFile file, Yaml source) {
        Field json = Field.root(source.json(), "the case");
        try {
            if (!source.json().isObject()) {
                throw json.expected("a case, with problem: and expect:");
            }
            json.only("name", "problem", "expect", "error", "fires", "never-fires");
            RuleCase read = new RuleCase(
                    file,
                    source,
                    json.get("name").or("the case at line " + source.line(""), Field::asName),
                    json.get("problem").object(),
                    json.get("expect").or(Json.object(), Field::object),
                    json.get("error").isPresent() ? json.get("error").text() : null,
                    names(json.get("fires")),
                    names(json.get("never-fires")));
            if (read.error != null && (!ERRORS.contains(read.error) || !read.expect.isEmpty())) {
                throw json.get("error").expected(Words.or(ERRORS) + ", and no expect beside it");
            }
            if (read.error == null && read.expect.isEmpty() && read.fires.isEmpty() && read.neverFires.isEmpty()) {
                throw json.error("checks nothing; expected expect, error, fires or never-fires");
            }
            return read;
        } catch (BadInputException e) {
            throw e.at(source.place(e.pointer()));
        }
    }

    private static List<String> names(Field rules) {
        return rules.node().isTextual()
                ? List.of(rules.text())
                : rules.items().stream().map(Field::asName).toList();
    }

    String place() {
        return source.place("");
    }
}
