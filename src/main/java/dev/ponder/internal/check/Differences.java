package dev.ponder.internal.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.text.Words;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the first thing in which a saved decision differs from what its rules give now. Numbers are compared by their values. */
public final class Differences {
    private static final int LONGEST_QUOTE = 300;

    private Differences() {}

    public static boolean alike(JsonNode one, JsonNode other) {
        return one.equals(
                (a, b) -> a.isNumber() && b.isNumber()
                        ? a.decimalValue().compareTo(b.decimalValue())
                        : a.equals(b) ? 0 : 1,
                other);
    }

    public static Optional<String> ofAnswers(Decision saved, Decision fresh) {
        return of("the answer", saved.answer(), fresh.answer());
    }

    public static Optional<String> of(Decision saved, Decision fresh) {
        return of("the problem", saved.problem(), fresh.problem())
                .or(() -> ofAnswers(saved, fresh))
                .or(() -> {
                    for (int i = 0;
                            i < Math.min(saved.proof().size(), fresh.proof().size());
                            i++) {
                        Step step = saved.proof().get(i);
                        Optional<String> difference = step.equals(fresh.proof().get(i))
                                ? Optional.empty()
                                : of(
                                        Rejection.name(step),
                                        step.toJson(),
                                        fresh.proof().get(i).toJson());
                        if (difference.isPresent()) {
                            return difference;
                        }
                    }
                    return Optional.of("the proof has "
                                    + Words.count(saved.proof().size(), "step") + ", but its rules give "
                                    + fresh.proof().size())
                            .filter(any -> saved.proof().size() != fresh.proof().size());
                });
    }

    public static Optional<String> of(String what, JsonNode saved, JsonNode fresh) {
        return alike(saved, fresh) ? Optional.empty() : Optional.of(what + " has " + first("", saved, fresh));
    }

    private static String first(String path, JsonNode saved, JsonNode fresh) {
        if (saved.isObject() && fresh.isObject()) {
            String field = Stream.concat(saved.propertyStream(), fresh.propertyStream())
                    .map(Map.Entry::getKey)
                    .filter(name -> !alike(saved.path(name), fresh.path(name)))
                    .findFirst()
                    .orElseThrow();
            return first(path + (path.isEmpty() ? "" : ".") + field, saved.path(field), fresh.path(field));
        }
        if (saved.isArray()
                && fresh.isArray()
                && (saved.path(0).isContainerNode() || fresh.path(0).isContainerNode())) {
            int item = IntStream.iterate(0, i -> i + 1)
                    .filter(i -> !alike(saved.path(i), fresh.path(i)))
                    .findFirst()
                    .orElseThrow();
            return first(path + "[" + item + "]", saved.path(item), fresh.path(item));
        }
        return (saved.isMissingNode() ? "no " + path : quoted(saved) + " as " + path) + ", but its rules give "
                + (fresh.isMissingNode() ? "none" : quoted(fresh));
    }

    private static String quoted(JsonNode value) {
        return Words.shorten(value.isTextual() ? value.toString() : FactText.of(value), LONGEST_QUOTE);
    }
}
