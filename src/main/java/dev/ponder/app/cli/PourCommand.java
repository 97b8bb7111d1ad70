package dev.ponder.app.cli;

import static dev.ponder.internal.text.Words.count;

import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.pouring.PouringJson.Minimize;
import dev.ponder.internal.packs.pouring.PouringPack;
import dev.ponder.internal.render.Format;
import dev.ponder.internal.text.TypedText;
import dev.ponder.pouring.PouringProblem;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "pour")
final class PourCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "CAPACITY")
    private List<String> capacities = List.of();

    @Option(names = "--split", order = 1, arity = "0..1", fallbackValue = "2", paramLabel = "K")
    private @Nullable String split;

    @Option(names = "--measure", order = 2, paramLabel = "N")
    private @Nullable String measure;

    @Option(names = "--in", order = 3, paramLabel = "VESSEL")
    private @Nullable String in;

    @Option(names = "--total", order = 4, paramLabel = "N")
    private @Nullable String total;

    @Option(names = "--amounts", order = 4, paramLabel = "a,b,c")
    private @Nullable String amounts;

    @Option(names = "--reachable", order = 5)
    private boolean reachable;

    @Option(names = "--minimize", order = 9, paramLabel = "moves|volume")
    private Minimize minimize = Minimize.MOVES;

    @Option(names = "--start", order = 6, paramLabel = "a,b,c")
    private @Nullable String start;

    @Option(names = "--tap", order = 7)
    private boolean tap;

    @Option(names = "--no-drain", order = 8)
    private boolean noDrain;

    @Override
    public Integer call() {
        SmallerUnit.refuseFractions(spec.commandLine().getParseResult());
        PouringProblem.Builder problem =
                PouringProblem.builder().tap(tap).drain(tap && !noDrain).leastVolume(minimize == Minimize.VOLUME);
        addVessels(problem);
        setGoal(problem);
        PouringProblem built = build(problem);
        Solution<?> decided = reachable
                ? PouringPack.explore(shared.reasoner(), built)
                : PouringPack.decide(shared.reasoner(), built);
        Explanation explanation = Explanation.of(decided.decision());
        if (!reachable
                && measure == null
                && total == null
                && amounts == null
                && built.start().total() == 0) {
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
        long[] held =
                start == null ? new long[capacities.size()] : TypedText.wholeNumbers(start, "an amount in --start");
        if (held.length != capacities.size()) {
            throw new BadInputException("--start has " + count(held.length, "amount") + "; expected "
                    + capacities.size() + ", one for each vessel");
        }
        for (int i = 0; i < held.length; i++) {
            long capacity = TypedText.wholeNumber(capacities.get(i), "capacity " + (i + 1));
            problem.vessel(capacity, i == 0 && start == null && !tap ? capacity : held[i]);
        }
    }

    private void setGoal(PouringProblem.Builder problem) {
        if (Stream.of(split, measure, total, amounts).filter(Objects::nonNull).count() + (reachable ? 1 : 0) > 1) {
            throw new BadInputException(
                    "there is more than one goal; expected one of --split, --measure, --total, --amounts and --reachable");
        }
        if (in != null && measure == null) {
            throw new BadInputException("--in names a vessel; expected it only with --measure");
        }
        if (reachable) {
            // The goal is not used, and this one suits any vessels.
            problem.measure(0);
        } else if (split != null) {
            problem.split(TypedText.wholeNumber(split, "--split"));
        } else if (total != null) {
            problem.total(TypedText.wholeNumber(total, "--total"));
        } else if (amounts != null) {
            problem.amounts(TypedText.wholeNumbers(amounts, "an amount in --amounts"));
        } else if (measure != null && in != null) {
            problem.measure(
                    TypedText.wholeNumber(measure, "--measure"),
                    TypedText.plain(in).toUpperCase(Locale.ROOT));
        } else if (measure != null) {
            problem.measure(TypedText.wholeNumber(measure, "--measure"));
        }
    }
}
