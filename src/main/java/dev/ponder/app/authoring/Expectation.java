package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Holds an answer against the part of it that a case spells out. An object may have more fields; a list may not. */
final class Expectation {
    private static final Set<String> IN_ANY_ORDER = Set.of("facts", "candidates");

    private Expectation() {}

    /** Returns a sentence for each difference. */
    static List<String> unmet(JsonNode expected, JsonNode answer) {
        List<String> unmet = new ArrayList<>();
        // With another status, the other fields are bound to be missing.
        if (expected.has("status") && answer.has("status")) {
            compare("answer.status", expected.get("status"), answer.get("status"), unmet);
        }
        if (unmet.isEmpty()) {
            compare("answer", expected, answer, unmet);
        }
        return unmet;
    }

    private static void compare(String path, JsonNode expected, JsonNode found, List<String> unmet) {
        if (expected.isObject() && found.isObject()) {
            List<String> fields = found.propertyStream().map(Map.Entry::getKey).toList();
            expected.forEachEntry((name, value) -> {
                if (found.has(name) || value.isNull()) {
                    compare(path + "." + name, value, found.path(name), unmet);
                } else {
                    unmet.add(path + " has no " + Words.quote(name) + "; "
                            + Spelling.hint(name, fields)
                                    .replace("expected", "it has")
                                    .replace(" or ", " and "));
                }
            });
        } else if (expected.isArray() && found.isArray() && IN_ANY_ORDER.contains(path.replace("answer.", ""))) {
            compareInAnyOrder(path, expected, found, unmet);
        } else if (expected.isArray() && found.isArray() && expected.size() == found.size()) {
            for (int i = 0; i < expected.size(); i++) {
                compare(path + "[" + i + "]", expected.get(i), found.get(i), unmet);
            }
        } else if (expected.isArray() && found.isArray()) {
            unmet.add(path + " has " + Words.count(found.size(), "item") + "; expected " + expected.size());
        } else if (!sameValue(expected, found)) {
            unmet.add(path + " is " + FactText.of(found) + "; expected " + FactText.of(expected));
        }
    }

    /** A name that is all digits is text in an answer, and a number in YAML. */
    private static boolean sameValue(JsonNode expected, JsonNode found) {
        if (expected.isNull()) {
            return found.isNull() || found.isMissingNode();
        }
        if (expected.isNumber() && found.isNumber()) {
            return expected.decimalValue().compareTo(found.decimalValue()) == 0;
        }
        return expected.isValueNode()
                && found.isValueNode()
                && expected.asText().equals(found.asText());
    }

    private static void compareInAnyOrder(String path, JsonNode expected, JsonNode found, List<String> unmet) {
        int[] takenBy = new int[found.size()];
        Arrays.fill(takenBy, -1);
        for (int i = 0; i < expected.size(); i++) {
            if (!pair(i, expected, found, takenBy, new boolean[found.size()])) {
                unmet.add(path + " lacks " + FactText.of(expected.get(i)));
            }
        }
        IntStream.range(0, found.size())
                .filter(i -> takenBy[i] < 0)
                .forEach(i -> unmet.add(path + " also has " + FactText.of(found.get(i))));
    }

    /** Finds an item for an expected one, moving on an earlier and vaguer one that has taken it. */
    private static boolean pair(int wanted, JsonNode expected, JsonNode found, int[] takenBy, boolean[] tried) {
        for (int i = 0; i < found.size(); i++) {
            if (!tried[i] && unmet(expected.get(wanted), found.get(i)).isEmpty()) {
                tried[i] = true;
                if (takenBy[i] < 0 || pair(takenBy[i], expected, found, takenBy, tried)) {
                    takenBy[i] = wanted;
                    return true;
                }
            }
        }
        return false;
    }
}
