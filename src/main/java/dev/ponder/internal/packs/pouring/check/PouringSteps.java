package dev.ponder.internal.packs.pouring.check;

import static dev.ponder.internal.check.ProofAudit.ruleOf;
import static dev.ponder.internal.packs.pouring.check.Jugs.OUTSIDE;
import static java.util.Map.entry;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.pouring.check.Jugs.State;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks the moves and the goal of a pouring proof, and reads the plan out of them. */
record PouringSteps(ProofAudit audit, Jugs jugs) {
    static final Set<String> TYPES =
            Set.of("Vessels Start Tap Drain Split Measure Target Move Goal Solved Exhausted Refuted".split(" "));
    private static final String SHORTEST = "The first plan found is a shortest one";
    private static final String POUR = "Pour until the source is empty or the target is full";
    private static final String FILL = "Fill a vessel from the tap";
    private static final String EMPTY = "Empty a vessel down the drain";

    /** What each shipped rule concludes, and then the givens that it must cite. */
    static final Map<String, List<String>> SHIPPED = Map.ofEntries(
            entry(POUR, List.of("Move", "Vessels")),
            entry(FILL, List.of("Move", "Vessels", "Tap")),
            entry(EMPTY, List.of("Move", "Vessels", "Drain")),
            entry("Equal shares and nothing else meet a split", List.of("Goal", "Split")),
            entry("A vessel that holds the amount meets a measure", List.of("Goal", "Measure")),
            entry("The wanted amounts meet a target", List.of("Goal", "Target")),
            entry("Vessels that hold the amount between them meet a total", List.of("Goal", "TotalAmount")),
            entry("The total stays a multiple of the greatest common divisor", List.of("Refuted", "Vessels", "Start")),
            entry("The vessels cannot hold more than their capacities", List.of("Refuted", "Vessels")),
            entry("With no tap and no drain the total never changes", List.of("Refuted", "Vessels", "Start")),
            entry("An odd total cannot be halved", List.of("Refuted", "Split")),
            entry("A total cannot be split into parts that do not divide it", List.of("Refuted", "Split")),
            entry(
                    "Every amount stays a multiple of the greatest common divisor",
                    List.of("Refuted", "Vessels", "Start")),
            entry("A start that meets the goal needs no move", List.of("Solved")),
            entry(SHORTEST, List.of("Solved")),
            entry("By cost, the first plan found is a cheapest one", List.of("Solved", "LeastCost")),
            entry("A search of every state shows what each vessel can measure", List.of("AllVisited", "EveryState")),
            entry("A search that runs out of states has no plan", List.of("Exhausted")));

    /** The shipped rules that leave no step. */
    static final Set<String> BOOKKEEPING = Set.of(
            "No goal ends a search of every state",
            "The first layer holds the start",
            "A banned move is struck out",
            "A move that is not banned leads to the next layer",
            "The next layer begins when this one is spent");

    void check() {
        for (Step step : audit.decision().proof()) {
            audit.budget().checkTime();
            if (step.isGiven()) {
                continue;
            }
            boolean verdict = List.of("Solved", "Exhausted", "Refuted").contains(step.type())
                    || (jugs.everyState && step.type().equals("AllVisited"));
            if (verdict && step.id() != audit.decision().verdict().id()) {
                throw new Rejection(step, "is a verdict, but is not the last step");
            }
            if (isShipped(step)) {
                checkShipped(step);
            } else if (!verdict) {
                audit.doubtCustom(Rejection.name(step) + " comes from a custom rule");
            }
        }
    }

    boolean isShipped(Step step) {
        return audit.isShipped(ruleOf(step), SHIPPED.keySet());
    }

    private void checkShipped(Step step) {
        List<String> shape = SHIPPED.getOrDefault(ruleOf(step), List.of());
        if (!shape.get(0).equals(step.type())) {
            throw new Rejection(step, "names a rule that concludes " + shape.get(0));
        }
        List<Step> premises = audit.premises(step);
        if (premises.stream()
                .anyMatch(premise -> !premise.isGiven() && !premise.type().equals("Move") && !isShipped(premise))) {
            // A custom rule made or changed one of its givens, and has been doubted for it.
            return;
        }
        for (String given : shape.subList(1, shape.size())) {
            if (premises.stream().noneMatch(premise -> premise.type().equals(given))) {
                throw new Rejection(step, "does not cite the given " + given + " that its rule needs");
            }
        }
        if (jugs.byVolume && ruleOf(step).equals(SHORTEST)) {
            throw new Rejection(step, "says that the plan is a shortest one, but the search went by volume");
        }
        if (step.type().equals("Move")) {
            checkLegal(step);
        } else if (step.type().equals("Goal") && !jugs.meetsGoal(state(step, "state"))) {
            throw new Rejection(
                    step,
                    "says that " + state(step, "state") + " meets the goal " + jugs.goal.node() + ", but it does not");
        }
    }

    private void checkLegal(Step move) {
        State before = state(move, "before");
        State after = state(move, "after");
        int from = only(before, after);
        int to = only(after, before);
        State legal = jugs.after(before, from, to);
        if (!legal.equals(after) || after.equals(before)) {
            throw new Rejection(
                    move, "is not a legal move: no pour, fill or emptying turns " + before + " into " + after);
        }
        if (!ruleOf(move).equals(from == OUTSIDE ? FILL : to == OUTSIDE ? EMPTY : POUR)) {
            throw new Rejection(move, "turns " + before + " into " + after + ", which its rule does not do");
        }
        if (!move.fact().path("cost").equals(Json.number(Jugs.volume(before, after)))) {
            throw new Rejection(
                    move, "costs " + move.fact().path("cost") + ", but moves " + Jugs.volume(before, after));
        }
    }

    /** Returns a move as the answer should have it. */
    ObjectNode asInAnswer(Step step) {
        State before = state(step, "before");
        State after = state(step, "after");
        ObjectNode move = Json.object().put("rule", ruleOf(step)).put("text", step.text());
        move.set("amounts", step.fact().path("after"));
        move.set("volume", Json.number(Jugs.volume(before, after)));
        Map.of("from", only(before, after), "to", only(after, before)).forEach((end, vessel) -> {
            if (vessel != OUTSIDE) {
                move.put(end, jugs.names.get(vessel));
            }
        });
        return move;
    }

    private State state(Step step, String field) {
        try {
            return jugs.state(Field.root(step.fact(), "its fact").get(field));
        } catch (BadInputException e) {
            throw new Rejection(Rejection.name(step) + ": " + e.getMessage(), step);
        }
    }

    /** Returns the one vessel that holds more in the first state than in the second, or OUTSIDE if not exactly one. */
    private static int only(State more, State less) {
        int[] vessels = IntStream.range(0, more.held.length)
                .filter(i -> more.held[i] > less.held[i])
                .toArray();
        return vessels.length == 1 ? vessels[0] : OUTSIDE;
    }
}
