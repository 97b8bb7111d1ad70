package dev.ponder.internal.packs.pouring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Pack;
import dev.ponder.internal.pack.Samples;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.pouring.check.PouringCheck;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.ProblemRunner;
import dev.ponder.internal.search.Search;
import dev.ponder.internal.text.Words;
import dev.ponder.pouring.AllVisited;
import dev.ponder.pouring.Amounts;
import dev.ponder.pouring.Drain;
import dev.ponder.pouring.Exploration;
import dev.ponder.pouring.Measure;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.pouring.Split;
import dev.ponder.pouring.Tap;
import dev.ponder.pouring.Target;
import dev.ponder.pouring.TotalAmount;
import dev.ponder.pouring.Vessel;
import dev.ponder.pouring.Vessels;
import dev.ponder.pouring.Wanted;
import dev.ponder.search.EveryState;
import dev.ponder.search.LeastCost;
import dev.ponder.search.Move;
import dev.ponder.search.Solved;
import dev.ponder.search.Start;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts vessels and a goal to the rules, and reads the plan off their verdict. */
public final class PouringPack implements Pack<PouringPack.Question, PouringPack.Reply> {
    public static final PouringPack INSTANCE = new PouringPack();

    private static final List<Class<?>> FACTS = Stream.<List<Class<?>>>of(
                    List.of(Vessels.class, Vessel.class, Amounts.class, Tap.class, Drain.class),
                    List.of(Wanted.class, Split.class, Measure.class, Target.class, TotalAmount.class),
                    List.of(EveryState.class, AllVisited.class),
                    Search.VOCABULARY)
            .flatMap(List::stream)
            .toList();
    private static final PackSpec SPEC =
            new PackSpec("pouring", List.of("pouring", PackSpec.SEARCH), PackSpec.Sameness.IDENTITY, FACTS);

    /** A problem, and whether it asks for every state in place of its goal. */
    public record Question(PouringProblem problem, boolean everyState) {}

    public sealed interface Reply {}

    record ToGoal(PouringAnswer answer) implements Reply {}

    record Explored(Exploration all) implements Reply {}

    private PouringPack() {}

    public static Solution<PouringAnswer> decide(Decider rules, PouringProblem problem) {
        return rules.decide(INSTANCE, new Question(problem, false)).map(reply -> ((ToGoal) reply).answer());
    }

    public static Solution<Exploration> explore(Decider rules, PouringProblem problem) {
        return rules.decide(INSTANCE, new Question(problem, true)).map(reply -> ((Explored) reply).all());
    }

    @Override
    public PackSpec spec() {
        return SPEC;
    }

    @Override
    public Question readProblem(Field json) {
        return PouringJson.read(json);
    }

    @Override
    public List<JsonNode> factsOf(Question question) {
        return question.problem().facts();
    }

    @Override
    public Derivation reason(Question question, ProblemRunner runner) {
        PouringProblem problem = question.problem();
        return runner.run(run -> {
            Search.prepare(run, PouringPack::volumeOf, AmountsCode.of(problem.vessels()));
            Vessels vessels = new Vessels(
                    problem.vessels().stream().map(Vessel::name).toList(),
                    problem.vessels().stream().map(Vessel::capacity).toList());
            Derivation all = run.given(vessels, () -> sentence(problem.vessels()));
            problem.vessels().forEach(vessel -> run.givenAsPartOf(all, vessel));
            run.given(new Start(problem.start()), () -> "The amounts start at " + problem.start() + ".");
            if (problem.tap()) {
                run.given(new Tap(), () -> "There is a tap.");
            }
            if (problem.drain()) {
                run.given(new Drain(), () -> "There is a drain.");
            }
            if (question.everyState()) {
                run.given(new EveryState(), () -> "The goal is to visit every state.");
                return;
            }
            if (problem.leastVolume()) {
                run.given(new LeastCost(), () -> "A plan's cost is the volume that it moves.");
            }
            run.given(problem.goal(), () -> sentence(problem.goal()));
        });
    }

    private static String sentence(List<Vessel> vessels) {
        return Words.and(vessels.stream()
                        .map(each -> each + (each.position() == 0 ? " can hold " : " ") + each.capacity())
                        .toList())
                + ".";
    }

    private static String sentence(Wanted goal) {
        if (goal instanceof Split split) {
            return "The goal is to split " + split.total() + " into " + Words.count(split.parts(), "equal part") + ".";
        }
        if (goal instanceof TotalAmount total) {
            return "The goal is " + total.amount() + " in all the vessels together.";
        }
        return goal instanceof Measure measure
                ? "The goal is " + measure.amount() + " in "
                        + Objects.requireNonNullElse(measure.vessel(), "any vessel") + "."
                : "The goal is the amounts " + ((Target) goal).amounts() + ".";
    }

    /** Goes by the amounts, so that a user's move that leaves its cost at 1 cannot spoil the least volume. */
    private static long volumeOf(Move move) {
        return move.before() instanceof Amounts before && move.after() instanceof Amounts after
                ? before.volumeTo(after)
                : move.cost();
    }

    @Override
    public Reply answer(Question question, Derivation verdict, RuleSet rules) {
        if (question.everyState() != verdict.fact() instanceof AllVisited) {
            throw verdict.unexpected(question.everyState() ? "AllVisited" : "Solved, Exhausted or Refuted");
        }
        if (verdict.fact() instanceof AllVisited all) {
            return new Explored(new Exploration(all.search().states(), all.measurable()));
        }
        List<Vessel> vessels = question.problem().vessels();
        return new ToGoal(
                verdict.fact() instanceof Solved
                        ? new PouringAnswer.Solved(new PlannedMoves(Search.planBehind(verdict), vessels))
                        : new PouringAnswer.Impossible(verdict.sentence()));
    }

    @Override
    public ObjectNode writeProblem(Question question) {
        return PouringJson.write(question);
    }

    @Override
    public ObjectNode writeAnswer(Question question, Reply reply) {
        return reply instanceof Explored explored
                ? PouringJson.write(explored.all())
                : PouringJson.write(((ToGoal) reply).answer());
    }

    @Override
    public List<String> statuses() {
        return List.of("solved", "impossible", "explored");
    }

    @Override
    public void check(ProofAudit audit) {
        new PouringCheck(audit).run();
    }

    @Override
    public Explainer explainer(Decision decision) {
        return new PouringExplainer(decision);
    }

    @Override
    public Optional<Samples> samples() {
        return Optional.of(new Samples(300, RandomVessels::next));
    }
}
