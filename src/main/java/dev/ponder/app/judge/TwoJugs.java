package dev.ponder.app.judge;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.pouring.PouringPack;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringAnswer.PlannedMove;
import dev.ponder.pouring.PouringProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Two empty jugs, a tap and a drain: a line for each case, with the two capacities and the amount wanted.
 *
 * @param counted whether the amount may be in either jug and the plan follows its length. If not, the amount must be in the
 *     second, and "success" follows the plan
 */
record TwoJugs(String first, String second, String fill, String empty, String pour, boolean counted) {
    /** Pots. */
    static final TwoJugs POJ3414 = new TwoJugs("1", "2", "FILL(%s)", "DROP(%s)", "POUR(%s,%s)", true);

    /** Jugs, also POJ 1606. */
    static final TwoJugs UVA571 = new TwoJugs("A", "B", "fill %s", "empty %s", "pour %s %s", false);

    void read(Rows rows, Consumer<Judge.Case> cases) {
        rows.forEachCase(false, done -> {
            long[] numbers = rows.numbers("the first capacity", "the second capacity", "the amount wanted");
            PouringProblem problem = rows.here(() -> problem(numbers));
            cases.accept(rows.placed(reasoner -> {
                Solution<PouringAnswer> decided = PouringPack.decide(reasoner, problem);
                return new Judge.Ruling(output(decided.answer()), decided);
            }));
        });
    }

    private PouringProblem problem(long[] numbers) {
        PouringProblem.Builder jugs = PouringProblem.builder().tap(true).drain(true);
        jugs.vessel(first, numbers[0], 0).vessel(second, numbers[1], 0);
        return (counted ? jugs.measure(numbers[2]) : jugs.measure(numbers[2], second)).build();
    }

    private String output(PouringAnswer answer) {
        if (!(answer instanceof PouringAnswer.Solved plan)) {
            return "impossible";
        }
        List<String> lines =
                new ArrayList<>(plan.moves().stream().map(this::spell).toList());
        lines.add(counted ? 0 : lines.size(), counted ? String.valueOf(lines.size()) : "success");
        return String.join("\n", lines);
    }

    private String spell(PlannedMove move) {
        return switch (move.rule()) {
            case "Fill a vessel from the tap" -> fill.formatted(move.to().orElse(""));
            case "Empty a vessel down the drain" -> empty.formatted(move.from().orElse(""));
            case "Pour until the source is empty or the target is full" ->
                pour.formatted(move.from().orElse(""), move.to().orElse(""));
            default ->
                throw new RuleFailureException("the plan has a move by the rule \"" + move.rule()
                        + "\", which this format has no word for; expected ponder pour with such rules");
        };
    }
}
