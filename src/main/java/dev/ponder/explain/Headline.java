package dev.ponder.explain;

import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.json.FactText;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A decision's answer in a sentence, and what it advises or lists in a few more. */
final class Headline {
    private Headline() {}

    static List<String> of(Decision decision) {
        List<String> lead = new ArrayList<>(List.of(first(decision)));
        JsonNode next = decision.answer().path("next");
        if (next.isNull()) {
            lead.add(decision.verdict().text());
        } else if (next.isObject()) {
            long atMost = next.path("atMost").asLong();
            lead.add("Next, weigh " + runs(next.path("left")) + " against " + runs(next.path("right")) + ". "
                    + (atMost == 1
                            ? "That settles it."
                            : "At most " + atMost + " weighings settle it, this one included."));
        }
        decision.answer()
                .path("measurable")
                .forEachEntry((vessel, amounts) ->
                        lead.add(vessel + " can measure " + runs(amounts).replace(" ", ", ") + "."));
        decision.answer().path("facts").forEach(fact -> lead.add("  " + FactText.of(fact)));
        return lead;
    }

    private static String runs(JsonNode names) {
        return Words.runs(names.valueStream().map(JsonNode::asText).toList());
    }

    private static String first(Decision decision) {
        JsonNode answer = decision.answer();
        return switch (decision.status()) {
            case "identified" ->
                identified(answer.path("coin").asText(), answer.path("weight").asText());
            case "ambiguous" -> ambiguous(answer.path("marks"), answer.has("next") ? Words::runs : Words::allNames);
            case "contradiction" -> contradiction(decision);
            case "solved" ->
                "Solved in " + count(answer.path("length").asLong(), "move")
                        + (isByVolume(decision)
                                ? ", with the least volume: "
                                        + Words.number(answer.path("volume").asLong()) + "."
                                : ".");
            case "explored" -> count(answer.path("states").asLong(), "state") + " can be reached, the start included.";
            case "impossible" -> "Impossible. " + answer.path("reason").asText();
            case "concluded" ->
                "Concluded " + count(answer.path("facts").size(), "fact")
                        + (answer.path("facts").isEmpty() ? "." : ":");
            default -> decision.verdict().text();
        };
    }

    private static boolean isByVolume(Decision decision) {
        return decision.problem().path("minimize").asText().equals("volume");
    }

    private static String identified(String coin, String weight) {
        return coin + " is the counterfeit coin"
                + (weight.equals("unknown")
                        ? ", but whether it is light or heavy is unknown."
                        : " and it is " + weight + ".");
    }

    /** Names every candidate, however many: this is the answer, not a summary of it. Runs keep advice in sight. */
    private static String ambiguous(JsonNode marks, Function<List<String>, String> names) {
        Map<String, List<String>> byWeight = new LinkedHashMap<>();
        marks.forEachEntry((coin, mark) -> byWeight.computeIfAbsent(mark.asText(), any -> new ArrayList<>())
                .add(coin));
        byWeight.remove("genuine");
        List<String> groups = new ArrayList<>();
        byWeight.forEach((weight, coins) ->
                groups.add(names.apply(coins) + " (" + weight.replace("unknown", "light or heavy") + ")"));
        return "Ambiguous: the counterfeit coin is one of " + Words.or(groups) + ".";
    }

    private static String contradiction(Decision decision) {
        List<String> numbers = decision.answer()
                .path("conflict")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        int last = numbers.size() - 1;
        String conflict = switch (numbers.size()) {
            case 0 -> "every coin is genuine before any weighing";
            case 1 -> "weighing " + numbers.get(0) + " cannot be true";
            default ->
                "weighings " + String.join(", ", numbers.subList(0, last)) + " and " + numbers.get(last)
                        + (last == 1 ? " cannot both be true" : " cannot all be true");
        };
        boolean otherFacts = decision.proof().stream()
                .anyMatch(
                        step -> step.isGiven() && !List.of("Coins", "Weighing").contains(step.type()));
        return "Contradiction: " + conflict + (otherFacts ? ", given the problem's other facts." : ".");
    }
}
