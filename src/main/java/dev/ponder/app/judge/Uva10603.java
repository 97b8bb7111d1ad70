package dev.ponder.app.judge;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.pouring.PouringPack;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringProblem;
import java.util.List;
import java.util.function.Consumer;

/**
 * Fill: a count of cases, and then lines {@code a b c d}, with the third jug full. Where d cannot be measured, a search
 * of every state finds the largest amount below it that can.
 */
final class Uva10603 {
    private Uva10603() {}

    static void read(Rows rows, Consumer<Judge.Case> cases) {
        rows.forEachCase(true, done -> {
            long[] numbers = rows.numbers("a", "b", "c", "d");
            cases.accept(rows.placed(reasoner -> decide(numbers, reasoner)));
        });
    }

    private static Judge.Ruling decide(long[] numbers, Decider reasoner) {
        PouringProblem.Builder jugs = PouringProblem.builder()
                .vessel(numbers[0], 0)
                .vessel(numbers[1], 0)
                .vessel(numbers[2], numbers[2]);
        long amount = numbers[3];
        Solution<PouringAnswer> decided = leastFor(amount, jugs, reasoner);
        if (decided.answer() instanceof PouringAnswer.Impossible) {
            amount = PouringPack.explore(reasoner, jugs.build()).answer().measurable().values().stream()
                    .flatMap(List::stream)
                    .filter(measurable -> measurable <= numbers[3])
                    .reduce(0, Math::max);
            decided = leastFor(amount, jugs, reasoner);
        }
        if (!(decided.answer() instanceof PouringAnswer.Solved plan)) {
            throw new RuleFailureException("the rules reach the amount " + amount
                    + ", but find no plan for it; expected a goal rule for a measure");
        }
        return new Judge.Ruling(plan.volume() + " " + amount, decided);
    }

    private static Solution<PouringAnswer> leastFor(long amount, PouringProblem.Builder jugs, Decider reasoner) {
        return PouringPack.decide(
                reasoner, jugs.measure(amount).leastVolume(true).build());
    }
}
