package dev.ponder.pouring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.engine.Derivation;
import dev.ponder.engine.Inquiry;
import dev.ponder.engine.Pack;
import dev.ponder.json.Field;
import dev.ponder.rules.CompiledRules.Sameness;
import dev.ponder.search.EveryState;
import dev.ponder.search.Frontier;
import dev.ponder.search.LeastCost;
import dev.ponder.search.Move;
import dev.ponder.search.Plan;
import dev.ponder.search.SearchPack;
import dev.ponder.search.Solved;
import dev.ponder.search.Start;
import java.util.List;
import java.util.stream.Stream;

/** Internal. Puts vessels and a goal to the rules, and reads the plan off their verdict. */
public final class PouringPack implements Pack<PouringQuestion, PouringReply> {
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
                Target.class,
                EveryState.class,
                AllVisited.class);
        return Stream.concat(own.stream(), SearchPack.VOCABULARY.stream()).toList();
    }

    @Override
    public PouringQuestion readProblem(Field json) {
        return PouringJson.read(json);
    }

    @Override
    public List<JsonNode> factsOf(PouringQuestion question) {
        return question.problem().facts();
    }

    @Override
    public Derivation reason(PouringQuestion question, Inquiry inquiry) {
        PouringProblem problem = question.problem();
        return inquiry.run(run -> {
            Frontier.attachTo(run, PouringPack::volumeOf, AmountsCode.of(problem.vessels()));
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
            if (question.everyState()) {
                run.given(new EveryState(), () -> "The goal is to visit every state.");
                return;
            }
            if (problem.leastVolume()) {
                run.given(new LeastCost(), () -> "A plan's cost is the volume that it moves.");
            }
            run.given(problem.goal(), problem.goal()::sentence);
        });
    }

    /** Goes by the amounts, so that a user's move that leaves its cost at 1 cannot spoil the least volume. */
    private static long volumeOf(Move move) {
        return move.before() instanceof Amounts before && move.after() instanceof Amounts after
                ? before.volumeTo(after)
                : move.cost();
    }

    @Override
    public PouringReply answer(PouringQuestion question, Derivation verdict) {
        if (question.everyState() != verdict.fact() instanceof AllVisited) {
            throw verdict.unexpected(question.everyState() ? "AllVisited" : "Solved, Exhausted or Refuted");
        }
        return verdict.fact() instanceof AllVisited all
                ? new Exploration(all.search().states(), all.measurable())
                : new PouringReply.ToGoal(answer(question.problem(), verdict));
    }

    private static PouringAnswer answer(PouringProblem problem, Derivation verdict) {
        if (verdict.fact() instanceof Solved) {
            return new PouringAnswer.Solved(new PlannedMoves(Plan.behind(verdict), problem.vessels()));
        }
        return new PouringAnswer.Impossible(verdict.sentence());
    }

    @Override
    public ObjectNode writeProblem(PouringQuestion question) {
        return PouringJson.write(question);
    }

    @Override
    public ObjectNode writeAnswer(PouringQuestion question, PouringReply reply) {
        return reply instanceof Exploration all
                ? PouringJson.write(all)
                : PouringJson.write(((PouringReply.ToGoal) reply).answer());
    }
}
