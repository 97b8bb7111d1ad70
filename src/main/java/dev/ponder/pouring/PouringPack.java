package dev.ponder.pouring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.RuleRef;
import dev.ponder.engine.Derivation;
import dev.ponder.engine.Inquiry;
import dev.ponder.engine.Pack;
import dev.ponder.error.RuleFailureException;
import dev.ponder.json.Field;
import dev.ponder.pouring.PouringAnswer.PlannedMove;
import dev.ponder.rules.CompiledRules.Sameness;
import dev.ponder.search.Frontier;
import dev.ponder.search.Move;
import dev.ponder.search.Plan;
import dev.ponder.search.SearchPack;
import dev.ponder.search.Solved;
import dev.ponder.search.Start;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Internal. Puts vessels and a goal to the rules, and reads the plan off their verdict. */
public final class PouringPack implements Pack<PouringProblem, PouringAnswer> {
    @Override
    public String name() {
        return "pouring";
    }

    @Override
    public List<String> folders() {
        return List.of(name(), SearchPack.FOLDER);
    }

    @Override
    public Sameness sameness() {
        return Sameness.IDENTITY;
    }

    @Override
    public List<Class<?>> vocabulary() {
        List<Class<?>> own = List.of(
                Vessels.class,
                Vessel.class,
                Amounts.class,
                Tap.class,
                Drain.class,
                Wanted.class,
                Split.class,
                Measure.class,
                Target.class);
        return Stream.concat(own.stream(), SearchPack.VOCABULARY.stream()).toList();
    }

    @Override
    public PouringProblem readProblem(Field json) {
        return PouringJson.read(json);
    }

    @Override
    public List<JsonNode> factsOf(PouringProblem problem) {
        return problem.facts();
    }

    @Override
    public Derivation reason(PouringProblem problem, Inquiry inquiry) {
        return inquiry.run(run -> {
            Frontier.attachTo(run);
            Vessels vessels = Vessels.of(problem.vessels());
            Derivation all = run.given(vessels, vessels::sentence);
            problem.vessels().forEach(vessel -> run.givenAsPartOf(all, vessel));
            run.given(new Start(problem.start()), () -> "The amounts start at " + problem.start() + ".");
            if (problem.tap()) {
                run.given(new Tap(), () -> "There is a tap.");
            }
            if (problem.drain()) {
                run.given(new Drain(), () -> "There is a drain.");
            }
            run.given(problem.goal(), problem.goal()::sentence);
        });
    }

    @Override
    public PouringAnswer answer(PouringProblem problem, Derivation verdict) {
        if (verdict.fact() instanceof Solved) {
            return new PouringAnswer.Solved(Plan.behind(verdict).stream()
                    .map(move -> describe(move, problem.vessels()))
                    .toList());
        }
        return new PouringAnswer.Impossible(verdict.sentence());
    }

    /** Works from the amounts alone, so that a user's move is described as fully as ours. */
    private static PlannedMove describe(Derivation step, List<Vessel> vessels) {
        RuleRef rule = Objects.requireNonNull(step.rule());
        Move move = (Move) step.fact();
        if (!(move.before() instanceof Amounts before && move.after() instanceof Amounts after)) {
            throw new RuleFailureException(rule.place() + ": this rule's move is between " + move.before() + " and "
                    + move.after() + "; expected Amounts");
        }
        List<String> losers = new ArrayList<>();
        List<String> gainers = new ArrayList<>();
        long lost = 0;
        for (Vessel vessel : vessels) {
            int change = after.of(vessel) - before.of(vessel);
            if (change != 0) {
                (change < 0 ? losers : gainers).add(vessel.name());
                lost += Math.max(0, -change);
            }
        }
        long fromTap = Math.max(0, after.total() - before.total());
        return new PlannedMove(rule.name(), step.sentence(), after.list(), lost + fromTap, only(losers), only(gainers));
    }

    private static Optional<String> only(List<String> vessels) {
        return vessels.size() == 1 ? Optional.of(vessels.get(0)) : Optional.empty();
    }

    @Override
    public ObjectNode writeProblem(PouringProblem problem) {
        return PouringJson.write(problem);
    }

    @Override
    public ObjectNode writeAnswer(PouringAnswer answer) {
        return PouringJson.write(answer);
    }
}
