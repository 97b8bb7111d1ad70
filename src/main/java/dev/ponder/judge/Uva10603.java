package dev.ponder.judge;

import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.error.RuleFailureException;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.text.Lines;
import java.util.List;
import java.util.function.Consumer;

/**
 * Fill: a count of cases, and then lines {@code a b c d}, with the third jug full. Where d cannot be measured, a search
 * of every state finds the largest amount below it that can.
 */
final class Uva10603 implements Judge {
    @Override
    public String pack() {
        return "pouring";
    }

    @Override
    public void read(Lines input, Consumer<Case> cases) {
        Rows rows = new Rows(input);
        rows.forEachCase(true, done -> {
            long[] numbers = rows.numbers("a", "b", "c", "d");
            cases.accept(rows.placed(ponder -> decide(numbers, ponder)));
        });
    }

    private static Ruling decide(long[] numbers, Ponder ponder) {
        PouringProblem.Builder jugs = PouringProblem.builder()
                .vessel(numbers[0], 0)
                .vessel(numbers[1], 0)
                .vessel(numbers[2], numbers[2]);
        long amount = numbers[3];
        Decided<PouringAnswer> decided = leastFor(amount, jugs, ponder);
        if (decided.answer() instanceof PouringAnswer.Impossible) {
            amount = ponder.explore(jugs.build()).answer().measurable().values().stream()
                    .flatMap(List::stream)
                    .filter(measurable -> measurable <= numbers[3])
                    .reduce(0, Math::max);
            decided = leastFor(amount, jugs, ponder);
        }
        if (!(decided.answer() instanceof PouringAnswer.Solved plan)) {
            throw new RuleFailureException("the rules reach the amount " + amount
                    + ", but find no plan for it; expected a goal rule for a measure");
        }
        return new Ruling(plan.volume() + " " + amount, decided);
    }

    private static Decided<PouringAnswer> leastFor(long amount, PouringProblem.Builder jugs, Ponder ponder) {
        return ponder.decide(jugs.measure(amount).leastVolume(true).build());
    }
}
