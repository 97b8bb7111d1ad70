package dev.ponder.app.judge;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.pouring.PouringPack;
import dev.ponder.internal.text.TypedText;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringProblem;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Share the cola: lines {@code S N M}, a full bottle and two empty cups, up to {@code 0 0 0}. */
final class Hdu1495 {
    private Hdu1495() {}

    static void read(Rows rows, Consumer<Judge.Case> cases) {
        while (rows.advance()) {
            List<String> words = rows.words("three numbers, S N M", 3);
            Optional<PouringProblem> problem = rows.here(() -> read(words));
            if (problem.isEmpty()) {
                return;
            }
            cases.accept(rows.placed(reasoner -> {
                Solution<PouringAnswer> decided = PouringPack.decide(reasoner, problem.get());
                return new Judge.Ruling(
                        decided.answer() instanceof PouringAnswer.Solved plan ? String.valueOf(plan.length()) : "NO",
                        decided);
            }));
        }
    }

    private static Optional<PouringProblem> read(List<String> words) {
        long bottle = TypedText.wholeNumber(words.get(0), "S");
        long first = TypedText.wholeNumber(words.get(1), "N");
        long second = TypedText.wholeNumber(words.get(2), "M");
        PouringProblem problem = PouringProblem.builder()
                .vessel(bottle, bottle)
                .vessel(first, 0)
                .vessel(second, 0)
                .split(2)
                .build();
        if (bottle != first + second) {
            throw new BadInputException("S is " + bottle + " but N + M is " + (first + second)
                    + "; expected S = N + M (ponder pour takes any capacities)");
        }
        return bottle == 0 ? Optional.empty() : Optional.of(problem);
    }
}
