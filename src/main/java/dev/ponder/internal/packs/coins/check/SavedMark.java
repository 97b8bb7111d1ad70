package dev.ponder.internal.packs.coins.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a step says of one coin, or of a set of them.
 *
 * @param kind {@code Genuine}, {@code Light} or {@code Heavy}
 * @param coins as the step has them, texts or not
 */
public record SavedMark(String kind, List<JsonNode> coins) {
    static final Map<String, String> KIND_OF_TYPE = Map.of(
            "Genuine",
            "Genuine",
            "GenuineCoins",
            "Genuine",
            "Light",
            "Light",
            "LightCoins",
            "Light",
            "Heavy",
            "Heavy",
            "HeavyCoins",
            "Heavy");

    public static Optional<SavedMark> of(Step step) {
        JsonNode set = step.fact().path("coins");
        return Optional.ofNullable(KIND_OF_TYPE.get(step.type()))
                .map(kind -> new SavedMark(
                        kind,
                        kind.equals(step.type())
                                ? List.of(step.fact().path("coin"))
                                : set.isArray() ? set.valueStream().toList() : List.of()));
    }

    public List<String> names() {
        return coins.stream().map(JsonNode::asText).toList();
    }
}
