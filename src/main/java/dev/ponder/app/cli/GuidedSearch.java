package dev.ponder.app.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.SavedRecords;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Proposes a weighing, asks for its result, shows the marks, and goes on until the coin is found. */
final class GuidedSearch {
    private static final String CHOICES =
            "> (the left pan sank), = (it balanced), < (the right pan sank), undo or quit";

    /** Each mark that either pack has, with its words. */
    private static final List<Map.Entry<String, String>> MARKS = List.of(
            Map.entry("false", "false"),
            Map.entry("suspect", "may be false"),
            Map.entry("unknown", "light or heavy, if false"),
            Map.entry("light", "light, if false"),
            Map.entry("heavy", "heavy, if false"),
            Map.entry("genuine", "genuine"));

    private final Function<CoinProblem, Decision> adviser;
    private final Supplier<Lines> input;
    private final Consumer<String> say;
    private final Deque<Position> history = new ArrayDeque<>();

    private @Nullable Lines replies;

    private record Position(CoinProblem problem, Decision decision) {
        JsonNode next() {
            return decision.answer().path("next");
        }

        List<String> pan(String side) {
            return CoinJson.names(next().path(side));
        }
    }

    /** Opening the input waits for its first bytes, so that is put off until a question has been asked. */
    GuidedSearch(Function<CoinProblem, Decision> adviser, Supplier<Lines> input, Consumer<String> say) {
        this.adviser = adviser;
        this.input = input;
        this.say = say;
    }

    /**
     * Returns the last decision: the coin, or a dead end, or how things stood when the user quit.
     *
     * @throws BadInputException if the replies run out first
     */
    Decision from(CoinProblem start) {
        history.push(new Position(start, adviser.apply(start)));
        for (Position now = history.element(); now.next().isObject(); now = history.element()) {
            int atMost = now.next().path("atMost").asInt();
            say.accept("Weighing " + nextLabel(now.problem()) + ": weigh " + Words.runs(now.pan("left")) + " against "
                    + Words.runs(now.pan("right")) + ". "
                    + (atMost == 1
                            ? "This is the last."
                            : (atMost == 0 ? "At least " + now.next().path("atLeast") : "At most " + atMost)
                                    + " to go, this one included."));
            if (!ask(now)) {
                recap(now.problem());
                break;
            }
        }
        return history.element().decision();
    }

    /** That is its number, unless a lab has that for an id already. */
    private static String nextLabel(CoinProblem soFar) {
        Set<String> taken = soFar.weighings().stream().map(Weighing::label).collect(Collectors.toSet());
        return IntStream.iterate(taken.size() + 1, number -> number + 1)
                .mapToObj(String::valueOf)
                .filter(label -> !taken.contains(label))
                .findFirst()
                .orElseThrow();
    }

    /** Asks until a reply changes the position, and returns false if the user quits. */
    private boolean ask(Position now) {
        while (true) {
            say.accept("Result? " + CHOICES);
            String reply = reply(now.problem());
            Optional<Result> result = Result.parse(reply);
            if (List.of("quit", "q", "exit").contains(reply)) {
                return false;
            } else if (reply.equals("undo") && history.size() > 1) {
                history.pop();
                say.accept("Weighing " + nextLabel(history.element().problem()) + " is taken back.");
                showMarks();
                return true;
            } else if (reply.equals("undo")) {
                say.accept("There is no reply to take back.");
            } else if (result.isEmpty() && !List.of("", "?", "help").contains(reply)) {
                say.accept(Words.quote(reply) + " is not a result.");
            } else if (result.isPresent() && record(now, result.get())) {
                showMarks();
                return true;
            }
        }
    }

    private String reply(CoinProblem soFar) {
        replies = replies == null ? input.get() : replies;
        Lines.Line line = replies.nextEvenIfUndecodable();
        if (line == null) {
            recap(soFar);
            throw new BadInputException(
                    replies.source() + ": the replies ended before the coin was found; expected a result, or quit");
        }
        return TypedText.plain(line.text()).strip().toLowerCase(Locale.ROOT);
    }

    private boolean record(Position now, Result result) {
        String label = nextLabel(now.problem());
        String id = label.equals(String.valueOf(now.problem().weighings().size() + 1)) ? null : label;
        CoinProblem problem = now.problem().toBuilder()
                .weighing(now.pan("left"), now.pan("right"), result, id, Map.of())
                .build();
        Decision decision = adviser.apply(problem);
        if (decision.status().equals("contradiction")) {
            say.accept(Explanation.of(decision).lead().get(0) + " Weigh again, or undo an earlier reply.");
            return false;
        }
        Optional<String> leftOut =
                new SavedRecords(decision).whyLeftOut(problem.weighings().size());
        if (leftOut.isPresent()) {
            say.accept("That cannot count: it is " + leftOut.get() + ".");
            return false;
        }
        history.push(new Position(problem, decision));
        return true;
    }

    private void showMarks() {
        JsonNode marks = history.element().decision().answer().path("marks");
        for (Map.Entry<String, String> mark : MARKS) {
            List<String> coins = marks.propertyStream()
                    .filter(coin -> coin.getValue().asText().equals(mark.getKey()))
                    .map(Map.Entry::getKey)
                    .toList();
            if (!coins.isEmpty()) {
                say.accept("  " + mark.getValue() + ": " + Words.runs(coins));
            }
        }
        say.accept("");
    }

    /** Prints the weighings as typed input, so that work at the balance is never lost. */
    private void recap(CoinProblem soFar) {
        int given = history.getLast().problem().weighings().size();
        if (soFar.weighings().stream()
                .limit(given)
                .anyMatch(made -> made.id() != null || !made.notes().isEmpty())) {
            // Typed lines would lose the table's further columns, and with them what is void.
            say.accept(
                    soFar.weighings().size() > given
                            ? "To carry on later, give the table a row for each of these:"
                            : "The table has every weighing.");
            soFar.weighings().stream().skip(given).forEach(this::sayTyped);
            say.accept("");
        } else if (!soFar.weighings().isEmpty()) {
            say.accept("To carry on later, save these lines and run the same command with that file:");
            // In this line # would begin a comment, and a coin can have such a name only from --coins.
            if (soFar.coins().stream().noneMatch(coin -> coin.contains("#"))) {
                say.accept("coins: " + Words.runs(soFar.coins()));
            }
            soFar.weighings().forEach(this::sayTyped);
            say.accept("");
        }
    }

    private void sayTyped(Weighing made) {
        say.accept(Words.runs(made.left()) + " " + made.result().sign() + " " + Words.runs(made.right()));
    }
}
