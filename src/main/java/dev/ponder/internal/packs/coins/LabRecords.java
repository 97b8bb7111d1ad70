package dev.ponder.internal.packs.coins;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Genuine;
import dev.ponder.coins.Result;
import dev.ponder.coins.SetAside;
import dev.ponder.coins.Voiding;
import dev.ponder.coins.Weighing;
import dev.ponder.decision.RuleRef;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.codec.Deleted;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.FactOrigins;
import dev.ponder.internal.run.ProblemRunner;
import dev.ponder.internal.run.Run;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What any pack that reasons on weighings does with a lab's records. The rules first see every weighing. If they set some aside,
 * the problem is decided afresh without those, so that no conclusion can rest on one, whichever rule drew it and whenever.
 */
public final class LabRecords {
    /** The subfolder whose rules such packs share. */
    public static final String FOLDER = "weighings";

    public static final List<Class<?>> FACTS = List.of(Weighing.class, SetAside.class, Voiding.class, Result.class);

    private final CoinProblem problem;
    private final ProblemRunner runner;
    private final List<Derivation> setAside = new ArrayList<>();
    private final List<Derivation> deleted = new ArrayList<>();
    private List<Derivation> givens = List.of();

    public LabRecords(CoinProblem problem, ProblemRunner runner) {
        this.problem = problem;
        this.runner = runner;
    }

    /**
     * Returns the last step, whose verdict also cites what was left out.
     *
     * @param question inserts a pack's givens, with some weighings
     * @param refine may put a better proof in the place of the one found from some weighings
     */
    public Derivation decide(
            BiConsumer<Run, List<Weighing>> question, BiFunction<Derivation, List<Weighing>, Derivation> refine) {
        Derivation first = runner.run(run -> {
            question.accept(run, problem.weighings());
            problem.voidings()
                    .forEach(voiding -> run.given(
                            voiding,
                            () -> "A weighing is void if its " + voiding.note() + " is " + voiding.text() + "."));
            if (!runner.allowsShortcuts() || !problem.voidings().isEmpty()) {
                run.atEnd(() -> noteLeftOut(run.origins()));
            }
        });
        if (setAside.isEmpty() && deleted.isEmpty()) {
            return refine.apply(first, problem.weighings());
        }
        Set<Integer> out = setAside.stream().map(LabRecords::numberIn).collect(Collectors.toSet());
        List<Weighing> kept = out.isEmpty()
                ? problem.weighings()
                : problem.weighings().stream()
                        .filter(each -> !out.contains(each.number()))
                        .toList();
        Derivation last = refine.apply(
                out.isEmpty()
                        ? first
                        : runner.run(
                                () -> "Deciding again, without what was set aside", run -> question.accept(run, kept)),
                kept);
        if (!deleted.isEmpty()) {
            last.givensOfType(Weighing.class).forEach(used -> out.add(used.number()));
            deleted.removeIf(step -> out.contains(numberIn(step)));
        }
        List<Derivation> leftOut =
                Stream.concat(setAside.stream(), deleted.stream()).toList();
        return leftOut.isEmpty() ? last : last.after(givens, leftOut);
    }

    private void noteLeftOut(FactOrigins origins) {
        givens = origins.givens();
        setAside.addAll(origins.ofType(SetAside.class));
        setAside.sort(
                Comparator.comparingInt(LabRecords::numberIn).thenComparing(step -> ((SetAside) step.fact()).why()));
        origins.deletions().stream().filter(LabRecords::leavesOut).forEach(deleted::add);
        for (Derivation step : setAside) {
            if (numberIn(step) < 1 || numberIn(step) > problem.weighings().size()) {
                String rule = Objects.requireNonNull(step.rule()).describe();
                throw new RuleFailureException(rule + " set aside weighing " + numberIn(step) + ", and there are "
                        + problem.weighings().size() + "; expected a Weighing, or its number, which is not its id");
            }
        }
    }

    private static boolean leavesOut(Derivation step) {
        return step.fact() instanceof SetAside
                || (step.fact() instanceof Deleted gone && gone.fact() instanceof Weighing);
    }

    private static int numberIn(Derivation step) {
        return step.fact() instanceof Deleted gone
                ? ((Weighing) gone.fact()).number()
                : ((SetAside) step.fact()).weighing();
    }

    public static void give(Run run, Weighing weighing) {
        run.given(weighing, () -> sentence(weighing));
    }

    static String sentence(Weighing weighing) {
        String relation = switch (weighing.result()) {
            case BALANCED -> " balances ";
            case LEFT_HEAVY -> " is heavier than ";
            case RIGHT_HEAVY -> " is lighter than ";
        };
        return "Weighing " + weighing.label() + ": " + Words.names(weighing.left()) + relation
                + Words.names(weighing.right()) + ".";
    }

    /** Returns the numbers of the weighings that a verdict was drawn from, which are not those that only led to setting one aside. */
    public static List<Integer> weighingsBehind(Derivation verdict) {
        return Derivation.ancestryOf(verdict.premises().stream()
                        .filter(step -> !leavesOut(step))
                        .toList())
                .stream()
                .filter(step -> step.rule() == null && step.fact() instanceof Weighing)
                .map(step -> ((Weighing) step.fact()).number())
                .toList();
    }

    /** A misspelt name in one of the problem's own facts is the problem's fault; any other is the rule's. */
    public static void requireKnownCoin(Derivation mark, CoinProblem problem) {
        RuleRef rule = mark.rule();
        if (rule == null
                || !(mark.fact() instanceof Genuine genuine)
                || problem.coins().contains(genuine.coin())) {
            return;
        }
        String message = rule.describe() + " marked the unknown coin " + Words.quote(String.valueOf(genuine.coin()))
                + "; expected one of " + Words.choices(problem.coins());
        boolean fromProblem = mark.premises().stream()
                .anyMatch(premise -> premise.rule() == null && premise.fact() instanceof Snapshot);
        throw fromProblem
                ? new BadInputException(message, "/facts")
                : new RuleFailureException(message, rule.describe() + " marked an unknown coin", null);
    }
}
