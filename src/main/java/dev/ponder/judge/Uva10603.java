package dev.ponder.judge;

import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.error.RuleFailureException;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.text.Lines;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Fill: a count of cases, and then lines {@code a b c d}, with the third jug full. It takes two decisions: what can be
 * measured at all, and the least volume for the largest of those amounts that is d or less.
 */
final class Uva10603 implements Judge {
    @Override
    public String pack() {
        return "pouring";
    }

    @Override
    public void run(Lines input, Ponder ponder, BiConsumer<String, Decided<?>> answers) {
        Rows rows = new Rows(input);
        rows.forEachCase(true, done -> {
            long[] numbers = rows.numbers("a", "b", "c", "d");
            PouringProblem.Builder jugs = rows.here(() -> PouringProblem.builder()
                    .vessel(numbers[0], 0)
                    .vessel(numbers[1], 0)
                    .vessel(numbers[2], numbers[2]));
            int amount = rows.here(() -> ponder.explore(jugs.build())).answer().measurable().values().stream()
                    .flatMap(List::stream)
                    .filter(measurable -> measurable <= numbers[3])
                    .reduce(0, Math::max);
            Decided<PouringAnswer> decided = rows.here(
                    () -> ponder.decide(jugs.measure(amount).leastVolume(true).build()));
            if (!(decided.answer() instanceof PouringAnswer.Solved plan)) {
                throw new RuleFailureException("the rules reach the amount " + amount
                                + ", but find no plan for it; expected a goal rule for a measure")
                        .at(input.place(rows.line()));
            }
            answers.accept(plan.volume() + " " + amount, decided);
        });
    }
}
