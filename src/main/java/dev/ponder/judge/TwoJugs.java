package dev.ponder.judge;

import dev.ponder.Decided;
import dev.ponder.error.RuleFailureException;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringAnswer.PlannedMove;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.text.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Two empty jugs, a tap and a drain: a line for each case, with the two capacities and the amount wanted. */
enum TwoJugs implements Judge {
    /** Pots: the amount may be in either. The plan follows its length. */
    POJ3414("1", "2", "FILL(%s)", "DROP(%s)", "POUR(%s,%s)") {
        @Override
        PouringProblem.Builder wanting(long amount, PouringProblem.Builder jugs) {
            return jugs.measure(amount);
        }

        @Override
        void frame(List<String> moves) {
            moves.add(0, String.valueOf(moves.size()));
        }
    },

    /** Jugs, also POJ 1606: the amount must be in B. */
    UVA571("A", "B", "fill %s", "empty %s", "pour %s %s") {
        @Override
        PouringProblem.Builder wanting(long amount, PouringProblem.Builder jugs) {
            return jugs.measure(amount, "B");
        }

        @Override
        void frame(List<String> moves) {
            moves.add("success");
        }
    };

    private final String first;
    private final String second;
    private final String fill;
    private final String empty;
    private final String pour;

    TwoJugs(String first, String second, String fill, String empty, String pour) {
        this.first = first;
        this.second = second;
        this.fill = fill;
        this.empty = empty;
        this.pour = pour;
    }

    abstract PouringProblem.Builder wanting(long amount, PouringProblem.Builder jugs);

    /** Adds what the format has around a plan's moves. */
    abstract void frame(List<String> moves);

    @Override
    public String pack() {
        return "pouring";
    }

    @Override
    public void read(Lines input, Consumer<Case> cases) {
        Rows rows = new Rows(input);
        rows.forEachCase(false, done -> {
            long[] numbers = rows.numbers("the first capacity", "the second capacity", "the amount wanted");
            PouringProblem problem = rows.here(() -> wanting(
                            numbers[2],
                            PouringProblem.builder()
                                    .vessel(first, numbers[0], 0)
                                    .vessel(second, numbers[1], 0)
                                    .tap(true)
                                    .drain(true))
                    .build());
            cases.accept(rows.placed(ponder -> {
                Decided<PouringAnswer> decided = ponder.decide(problem);
                return new Ruling(output(decided.answer()), decided);
            }));
        });
    }

    private String output(PouringAnswer answer) {
        if (!(answer instanceof PouringAnswer.Solved plan)) {
            return "impossible";
        }
        List<String> lines =
                new ArrayList<>(plan.moves().stream().map(this::spell).toList());
        frame(lines);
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
