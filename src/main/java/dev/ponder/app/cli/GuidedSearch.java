package dev.ponder.app.cli;

import dev.ponder.coins.CoinAdvice;
import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Mark;
import dev.ponder.coins.Result;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Proposes a weighing, asks for its result, shows the marks, and goes on until the coin is found. */
final class GuidedSearch {
    private static final String CHOICES =
            "> (the left pan sank), = (it balanced), < (the right pan sank), undo or quit";

    private final Reasoner reasoner;
    private final Supplier<Lines> input;
    private final Consumer<String> say;
    private final Deque<Position> history = new ArrayDeque<>();

    private @Nullable Lines replies;

    private record Position(CoinProblem problem, Solution<CoinAdvice> decided) {
        Optional<CoinAdvice.Next> next() {
            return decided.answer().next();
        }
    }

    /** Opening the input waits for its first bytes, so that is put off until a question has been asked. */
    GuidedSearch(Reasoner reasoner, Supplier<Lines> input, Consumer<String> say) {
        this.reasoner = reasoner;
        this.input = input;
        this.say = say;
    }

    /**
     * Returns the last decision: the coin, or a dead end, or how things stood when the user quit.
     *
     * @throws BadInputException if the replies run out first
     */
    Solution<CoinAdvice> from(CoinProblem start) {
        history.push(new Position(start, CoinPack.advise(reasoner, start)));
        for (Position now = history.element(); now.next().isPresent(); now = history.element()) {
            CoinAdvice.Next next = now.next().orElseThrow();
            say.accept("Weighing " + (now.problem().weighings().size() + 1) + ": weigh " + Words.runs(next.left())
                    + " against " + Words.runs(next.right()) + ". "
                    + (next.atMost() == 1
                            ? "This is the last."
                            : "At most " + next.atMost() + " to go, this one included."));
            if (!ask(now, next)) {
                recap(now.problem());
                break;
            }
        }
        return history.element().decided();
    }

    /** Asks until a reply changes the position, and returns false if the user quits. */
    private boolean ask(Position now, CoinAdvice.Next next) {
        while (true) {
            say.accept("Result? " + CHOICES);
            String reply = reply(now.problem());
            Optional<Result> result = Result.parse(reply.replace(' ', '-'));
            if (List.of("quit", "q", "exit").contains(reply)) {
                return false;
            } else if (reply.equals("undo") && history.size() > 1) {
                history.pop();
                say.accept("Weighing " + now.problem().weighings().size() + " is taken back.");
                showMarks();
                return true;
            } else if (reply.equals("undo")) {
                say.accept("There is no reply to take back.");
            } else if (result.isEmpty() && !List.of("", "?", "help").contains(reply)) {
                say.accept(Words.quote(reply) + " is not a result.");
            } else if (result.isPresent() && record(now.problem(), next, result.get())) {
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

    private boolean record(CoinProblem soFar, CoinAdvice.Next next, Result result) {
        CoinProblem.Builder builder = CoinProblem.builder().coins(soFar.coins()).fake(soFar.fake());
        soFar.weighings().forEach(made -> builder.weighing(made.left(), made.right(), made.result()));
        CoinProblem problem =
                builder.weighing(next.left(), next.right(), result).build();
        Solution<CoinAdvice> decided = CoinPack.advise(reasoner, problem);
        if (decided.answer().answer() instanceof CoinAnswer.Contradiction) {
            say.accept(Explanation.of(decided.decision()).lead().get(0) + " Weigh again, or undo an earlier reply.");
            return false;
        }
        history.push(new Position(problem, decided));
        return true;
    }

    private void showMarks() {
        Map<String, Mark> marks = history.element().decided().answer().answer().marks();
        for (Mark mark : List.of(Mark.UNKNOWN, Mark.LIGHT, Mark.HEAVY, Mark.GENUINE)) {
            List<String> coins = marks.keySet().stream()
                    .filter(coin -> marks.get(coin) == mark)
                    .toList();
            String label = switch (mark) {
                case UNKNOWN -> "light or heavy, if false: ";
                case GENUINE -> "genuine: ";
                default -> Words.label(mark) + ", if false: ";
            };
            if (!coins.isEmpty()) {
                say.accept("  " + label + Words.runs(coins));
            }
        }
        say.accept("");
    }

    /** Prints the weighings as typed input, so that work at the balance is never lost. */
    private void recap(CoinProblem soFar) {
        if (!soFar.weighings().isEmpty()) {
            say.accept("To carry on later, save these lines and run the same command with that file:");
            // In this line # would begin a comment, and a coin can have such a name only from --coins.
            if (soFar.coins().stream().noneMatch(coin -> coin.contains("#"))) {
                say.accept("coins: " + Words.runs(soFar.coins()));
            }
            soFar.weighings()
                    .forEach(made -> say.accept(
                            Words.runs(made.left()) + " " + made.result().sign() + " " + Words.runs(made.right())));
            say.accept("");
        }
    }
}
