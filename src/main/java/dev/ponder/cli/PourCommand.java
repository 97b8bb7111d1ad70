package dev.ponder.cli;

import static dev.ponder.text.Words.count;

import dev.ponder.Decided;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.text.Typing;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "pour",
        description = {
            "Find the fewest pours that meet a goal.",
            "The vessels are named A, B, C and so on. A starts full; with --tap all start empty.",
            ""
        },
        footer = {
            "  ponder pour 8 5 3",
            "  ponder pour 3 5 --tap --measure 4 --in B --explain",
            "  ponder pour 10 7 3 --start 5,5,0 --amounts 9,1,0",
            "  ponder pour 7 5 1 --measure 3 --minimize volume",
            "  ponder pour 8 5 3 --reachable"
        })
final class PourCommand implements Callable<Integer> {
    /** The values of {@code --minimize}. */
    enum Minimize {
        MOVES,
        VOLUME
    }

    @ParentCommand
    private PonderCommand shared;

    @Parameters(arity = "1..*", paramLabel = "CAPACITY", description = "What each vessel can hold.")
    private List<String> capacities = List.of();

    @Option(
            names = "--split",
            order = 1,
            arity = "0..1",
            fallbackValue = "2",
            paramLabel = "K",
            description = "Goal: the total in K equal parts (the default, with K = 2).")
    private @Nullable String split;

    @Option(names = "--measure", order = 2, paramLabel = "N", description = "Goal: N in any vessel.")
    private @Nullable String measure;

    @Option(names = "--in", order = 3, paramLabel = "VESSEL", description = "With --measure: in this vessel.")
    private @Nullable String in;

    @Option(names = "--amounts", order = 4, paramLabel = "a,b,c", description = "Goal: exactly these amounts.")
    private @Nullable String amounts;

    @Option(
            names = "--reachable",
            order = 5,
            description = "Goal: count the states, and list what each vessel can measure.")
    private boolean reachable;

    @Option(
            names = "--minimize",
            order = 9,
            paramLabel = "moves|volume",
            description = "What the plan has least of (default: moves).")
    private Minimize minimize = Minimize.MOVES;

    @Option(names = "--start", order = 6, paramLabel = "a,b,c", description = "What each vessel holds at the start.")
    private @Nullable String start;

    @Option(names = "--tap", order = 7, description = "There is a tap, and a drain.")
    private boolean tap;

    @Option(names = "--no-drain", order = 8, description = "With --tap: there is no drain.")
    private boolean noDrain;

    @Override
    public Integer call() {
        PouringProblem.Builder problem =
                PouringProblem.builder().tap(tap).drain(tap && !noDrain).leastVolume(minimize == Minimize.VOLUME);
        addVessels(problem);
        setGoal(problem);
        PouringProblem built = build(problem);
        Decided<?> decided =
                reachable ? shared.ponder().explore(built) : shared.ponder().decide(built);
        Explanation explanation = Explanation.of(decided.decision());
        if (!reachable && measure == null && amounts == null && built.start().total() == 0) {
            explanation = explanation.withNote(
                    "The goal is to split the starting total, which is 0; --measure N sets another.");
        }
        shared.printer(Format.TEXT).print(explanation);
        return Exit.OK;
    }

    private PouringProblem build(PouringProblem.Builder problem) {
        try {
            return problem.build();
        } catch (BadInputException e) {
            if (split == null || !e.pointer().equals("/goal/split")) {
                throw e;
            }
            throw new BadInputException(
                    e.getMessage() + ". A number right after --split is K, so put the capacities first", e);
        }
    }

    private void addVessels(PouringProblem.Builder problem) {
        long[] held = start == null ? new long[capacities.size()] : Typing.wholeNumbers(start, "an amount in --start");
        if (held.length != capacities.size()) {
            throw new BadInputException("--start has " + count(held.length, "amount") + "; expected "
                    + capacities.size() + ", one for each vessel");
        }
        for (int i = 0; i < held.length; i++) {
            long capacity = Typing.wholeNumber(capacities.get(i), "capacity " + (i + 1));
            problem.vessel(capacity, i == 0 && start == null && !tap ? capacity : held[i]);
        }
    }

    private void setGoal(PouringProblem.Builder problem) {
        if (Stream.of(split, measure, amounts).filter(Objects::nonNull).count() + (reachable ? 1 : 0) > 1) {
            throw new BadInputException(
                    "there is more than one goal; expected one of --split, --measure, --amounts and --reachable");
        }
        if (in != null && measure == null) {
            throw new BadInputException("--in names a vessel; expected it only with --measure");
        }
        if (reachable) {
            // The goal is not used, and this one suits any vessels.
            problem.measure(0);
        } else if (split != null) {
            problem.split(Typing.wholeNumber(split, "--split"));
        } else if (amounts != null) {
            problem.amounts(Typing.wholeNumbers(amounts, "an amount in --amounts"));
        } else if (measure != null && in != null) {
            problem.measure(
                    Typing.wholeNumber(measure, "--measure"), Typing.plain(in).toUpperCase(Locale.ROOT));
        } else if (measure != null) {
            problem.measure(Typing.wholeNumber(measure, "--measure"));
        }
    }
}
