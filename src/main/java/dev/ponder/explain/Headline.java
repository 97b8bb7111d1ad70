package dev.ponder.explain;

import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A decision's answer in one sentence. */
final class Headline {
    private Headline() {}

    static String of(Decision decision) {
        JsonNode answer = decision.answer();
        return switch (decision.status()) {
            case "identified" ->
                identified(answer.path("coin").asText(), answer.path("weight").asText());
            case "ambiguous" -> ambiguous(answer.path("marks"));
            case "contradiction" -> contradiction(decision);
            case "solved" -> "Solved in " + count(answer.path("length").asLong(), "move") + ".";
            case "impossible" -> "Impossible. " + answer.path("reason").asText();
            case "concluded" -> "Concluded " + count(answer.path("facts").size(), "fact") + ".";
            default -> decision.verdict().text();
        };
    }

    private static String identified(String coin, String weight) {
        return coin + " is the counterfeit coin"
                + (weight.equals("unknown")
                        ? ", but whether it is light or heavy is unknown."
                        : " and it is " + weight + ".");
    }

    /** Names every candidate, however many: this is the answer, not a summary of it. */
    private static String ambiguous(JsonNode marks) {
        Map<String, List<String>> byWeight = new LinkedHashMap<>();
        marks.forEachEntry((coin, mark) -> byWeight.computeIfAbsent(mark.asText(), any -> new ArrayList<>())
                .add(coin));
        byWeight.remove("genuine");
        List<String> groups = new ArrayList<>();
        byWeight.forEach((weight, coins) ->
                groups.add(Words.allNames(coins) + " (" + weight.replace("unknown", "light or heavy") + ")"));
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
