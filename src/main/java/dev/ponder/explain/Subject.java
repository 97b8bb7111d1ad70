package dev.ponder.explain;

import static dev.ponder.text.Words.count;
import static dev.ponder.text.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.text.Spelling;
import dev.ponder.text.Typing;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** What a question is about: {@code K}, {@code L:heavy}, {@code 4,4,0} or {@code step:5}. */
sealed interface Subject {
    /** A coin, at one weight or at both. */
    record Coin(String name, List<String> weights) implements Subject {
        static final List<String> BOTH = List.of("light", "heavy");
    }

    record Amounts(List<Long> amounts) implements Subject {
        boolean isSameAs(JsonNode state) {
            return amounts.equals(state.valueStream().map(JsonNode::asLong).toList());
        }

        @Override
        public String toString() {
            return amounts.stream().map(String::valueOf).collect(Collectors.joining(","));
        }
    }

    record StepNumber(long id) implements Subject {}

    /** In a pack that is only DRL: the facts of its answer that have this type, or this value in a field. */
    record Mention(String text) implements Subject {
        boolean isIn(JsonNode fact) {
            return fact.valueStream()
                    .anyMatch(field -> field.isValueNode() && field.asText().equals(text));
        }
    }

    /** Text that is exactly a coin's name is that coin, whatever else it looks like. */
    static Subject of(String text, Decision decision) {
        List<String> coins = decision.problem()
                .path("coins")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        if (coins.contains(text)) {
            return new Coin(text, Coin.BOTH);
        }
        Matcher step = Pattern.compile("(?i)\\s*step\\s*:\\s*(\\d+)\\s*").matcher(Typing.plain(text));
        if (step.matches()) {
            return new StepNumber(Typing.wholeNumber(step.group(1), "the step"));
        }
        return switch (decision.pack()) {
            case "coins" -> coin(text, coins);
            case "pouring" -> amounts(text, decision.problem().path("vessels").size());
            default -> new Mention(text);
        };
    }

    private static Coin coin(String text, List<String> coins) {
        Matcher weighted =
                Pattern.compile("(?is)(.*)[:\uff1a]\\s*(light|heavy)\\s*").matcher(text);
        String name = weighted.matches() ? weighted.group(1) : text;
        List<String> weights = weighted.matches() ? List.of(weighted.group(2).toLowerCase(Locale.ROOT)) : Coin.BOTH;
        List<String> alike = coins.stream()
                .filter(Typing.plain(name).strip()::equalsIgnoreCase)
                .toList();
        return Optional.of(name)
                .filter(coins::contains)
                .or(() -> alike.stream().findFirst().filter(only -> alike.size() == 1))
                .map(coin -> new Coin(coin, weights))
                .orElseThrow(() -> new BadInputException("there is no coin " + quote(name) + "; "
                        + (name.contains(":")
                                ? "expected a coin, COIN:light, COIN:heavy or step:N"
                                : Spelling.hint(name, coins))));
    }

    private static Amounts amounts(String text, int vessels) {
        long[] amounts = Typing.wholeNumbers(text, "an amount in the question");
        if (amounts.length != vessels) {
            throw new BadInputException("the question has " + count(amounts.length, "amount") + "; expected " + vessels
                    + ", one for each vessel");
        }
        return new Amounts(LongStream.of(amounts).boxed().toList());
    }
}
