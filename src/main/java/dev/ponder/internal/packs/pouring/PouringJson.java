package dev.ponder.internal.packs.pouring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.pouring.Exploration;
import dev.ponder.pouring.Measure;
import dev.ponder.pouring.PouringAnswer;
import dev.ponder.pouring.PouringAnswer.PlannedMove;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.pouring.Split;
import dev.ponder.pouring.Target;
import dev.ponder.pouring.TotalAmount;
import dev.ponder.pouring.Vessel;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The JSON form of a pouring problem and its answer. */
public final class PouringJson {
    private static final String GOALS =
            "exactly one of \"split\", \"measure\", \"total\", \"amounts\" and \"reachable\"";

    /** What a plan is to have least of. */
    public enum Minimize {
        MOVES,
        VOLUME
    }

    private PouringJson() {}

    static PouringPack.Question read(Field json) {
        json.only("vessels", "tap", "drain", "goal", "minimize", "facts", "asOf");
        PouringProblem.Builder problem = PouringProblem.builder()
                .tap(json.get("tap").or(false, Field::bool))
                .drain(json.get("drain").or(false, Field::bool))
                .leastVolume(json.get("minimize").or(Minimize.MOVES, word -> word.choice(Minimize.class))
                        == Minimize.VOLUME);
        for (Field vessel : json.get("vessels").list(item -> item.only("name", "capacity", "amount"))) {
            String name = vessel.get("name").isPresent() ? vessel.get("name").asName() : null;
            long capacity = amount(vessel.get("capacity"));
            long amount = vessel.get("amount").or(0L, PouringJson::amount);
            if (name == null) {
                problem.vessel(capacity, amount);
            } else {
                problem.vessel(name, capacity, amount);
            }
        }
        readGoal(json.get("goal"), problem);
        json.get("facts").items().forEach(fact -> problem.fact(fact.object()));
        return new PouringPack.Question(
                problem.build(), json.get("goal").get("reachable").isPresent());
    }

    private static void readGoal(Field goal, PouringProblem.Builder problem) {
        if (!goal.node().isObject()) {
            throw goal.expected("an object with " + GOALS);
        }
        goal.only("split", "measure", "in", "total", "amounts", "reachable");
        Field reachable = goal.get("reachable");
        Field split = goal.get("split");
        Field measure = goal.get("measure");
        Field amounts = goal.get("amounts");
        Field in = goal.get("in");
        if (Stream.of(split, measure, goal.get("total"), amounts, reachable)
                        .filter(Field::isPresent)
                        .count()
                != 1) {
            throw goal.expected(GOALS);
        }
        if (in.isPresent() && !measure.isPresent()) {
            throw in.error("names a vessel; expected it only beside \"measure\"");
        }
        if (reachable.isPresent()) {
            if (!reachable.bool()) {
                throw reachable.expected("true, or another goal");
            }
            // The goal is not used, and this one suits any vessels.
            problem.measure(0);
        } else if (split.isPresent()) {
            problem.split(split.wholeNumber());
        } else if (goal.get("total").isPresent()) {
            problem.total(amount(goal.get("total")));
        } else if (amounts.isPresent()) {
            problem.amounts(amounts.list(PouringJson::amount).stream()
                    .mapToLong(Long::longValue)
                    .toArray());
        } else if (in.isPresent()) {
            problem.measure(amount(measure), in.asName());
        } else {
            problem.measure(amount(measure));
        }
    }

    private static long amount(Field field) {
        JsonNode value = field.node();
        if (value.isNumber()
                && value.decimalValue().signum() > 0
                && value.decimalValue().scale() > 0
                && value.decimalValue().stripTrailingZeros().scale() > 0) {
            throw field.expected("a whole number, so give every amount in a smaller unit");
        }
        return field.wholeNumber();
    }

    static ObjectNode write(PouringPack.Question question) {
        PouringProblem problem = question.problem();
        ObjectNode json = Json.object();
        ArrayNode vessels = json.putArray("vessels");
        for (Vessel vessel : problem.vessels()) {
            vessels.addObject()
                    .put("name", vessel.name())
                    .put("capacity", vessel.capacity())
                    .put("amount", problem.start().of(vessel));
        }
        json.put("tap", problem.tap()).put("drain", problem.drain());
        ObjectNode goal = json.putObject("goal");
        if (question.everyState()) {
            goal.put("reachable", true);
        } else if (problem.goal() instanceof Split split) {
            goal.put("split", split.parts());
        } else if (problem.goal() instanceof TotalAmount total) {
            goal.set("total", Json.number(total.amount()));
        } else if (problem.goal() instanceof Target target) {
            goal.set("amounts", Json.integers(target.amounts().list()));
        } else if (problem.goal() instanceof Measure measure) {
            goal.set("measure", Json.number(measure.amount()));
            if (measure.vessel() != null) {
                goal.put("in", measure.vessel());
            }
        }
        return json.put("minimize", problem.leastVolume() ? "volume" : "moves");
    }

    static ObjectNode write(Exploration all) {
        ObjectNode json = Json.object().put("status", "explored").set("states", Json.number(all.states()));
        ObjectNode measurable = json.putObject("measurable");
        all.measurable().forEach((vessel, amounts) -> measurable.set(vessel, Json.integers(amounts)));
        return json;
    }

    static ObjectNode write(PouringAnswer answer) {
        ObjectNode json = Json.object();
        if (!(answer instanceof PouringAnswer.Solved solved)) {
            return json.put("status", "impossible").put("reason", ((PouringAnswer.Impossible) answer).reason());
        }
        json.put("status", "solved").put("length", solved.length()).set("volume", Json.number(solved.volume()));
        ArrayNode moves = json.putArray("moves");
        for (PlannedMove move : solved.moves()) {
            ObjectNode node = moves.addObject().put("rule", move.rule()).put("text", move.text());
            node.set("amounts", Json.integers(move.amounts()));
            node.set("volume", Json.number(move.volume()));
            move.from().ifPresent(vessel -> node.put("from", vessel));
            move.to().ifPresent(vessel -> node.put("to", vessel));
        }
        return json;
    }

    /** Reads the vessels of a saved problem, as far as they go. Whether they are whole is for the checker to say. */
    static List<Vessel> readVessels(JsonNode problem) {
        JsonNode all = problem.path("vessels");
        return IntStream.range(0, all.size())
                .mapToObj(i -> new Vessel(
                        i,
                        all.path(i).path("name").asText(),
                        all.path(i).path("capacity").asInt()))
                .toList();
    }

    static List<Long> readAmounts(JsonNode state) {
        return state.valueStream().map(JsonNode::asLong).toList();
    }
}
