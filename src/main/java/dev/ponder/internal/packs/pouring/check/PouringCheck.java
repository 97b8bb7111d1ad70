package dev.ponder.internal.packs.pouring.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;

/** Checks a pouring decision: its steps, that the answer is the verdict's, and then the verdict by a search. */
public final class PouringCheck {
    private final ProofAudit audit;
    private final Jugs jugs;
    private final PouringSteps steps;
    private final Step verdict;
    private final Field answer;

    public PouringCheck(ProofAudit audit) {
        this.audit = audit;
        this.jugs = new Jugs(audit.problem());
        this.steps = new PouringSteps(audit, jugs);
        this.verdict = audit.decision().verdict();
        this.answer = Field.root(audit.decision().answer(), "the answer");
    }

    public void run() {
        List<JsonNode> givens = givens();
        // A user's type may have the name of one that only these problems have.
        Set<String> types = new HashSet<>(PouringSteps.TYPES);
        types.addAll(
                jugs.everyState
                        ? List.of("EveryState", "AllVisited")
                        : jugs.byVolume ? List.of("LeastCost") : List.of());
        types.add(givens.get(givens.size() - 1).path("type").asText());
        audit.checkGivensAndTypes(givens, types);
        audit.checkOff(PouringSteps.SHIPPED.keySet(), PouringSteps.BOOKKEEPING);
        steps.check();
        if (jugs.everyState != verdict.type().equals("AllVisited")) {
            throw new Rejection(verdict, "is the last step, but is not a verdict on this goal");
        }
        switch (verdict.type()) {
            case "AllVisited" -> {
                checkExplored();
                checkSearch(givens, -1).ifPresent(this::checkMeasurable);
            }
            case "Solved" -> checkSearch(givens, checkPlan());
            case "Exhausted" -> {
                checkImpossible();
                checkSearch(givens, -1);
            }
            case "Refuted" -> {
                checkImpossible();
                requireCited(givens.subList(givens.size() - 1, givens.size()));
                checkArgument();
            }
            default -> throw new Rejection(verdict, "is the last step, but is not a verdict");
        }
    }

    /** Returns what the problem states, with the goal last. */
    private List<JsonNode> givens() {
        List<JsonNode> givens = new ArrayList<>();
        givens.add(fact("Vessels")
                .<ObjectNode>set("names", Json.texts(jugs.names))
                .set("capacities", numbers(jugs.capacities)));
        givens.add(fact("Start").set("state", numbers(jugs.start.held)));
        if (jugs.tap) {
            givens.add(fact("Tap"));
        }
        if (jugs.drain) {
            givens.add(fact("Drain"));
        }
        if (jugs.byVolume) {
            givens.add(fact("LeastCost"));
        }
        JsonNode goal = jugs.goal.node();
        if (jugs.everyState) {
            givens.add(fact("EveryState"));
        } else if (goal.hasNonNull("split")) {
            givens.add(fact("Split")
                    .<ObjectNode>set("parts", goal.get("split"))
                    .set("total", Json.number(Jugs.total(jugs.start))));
        } else if (goal.hasNonNull("total")) {
            givens.add(fact("TotalAmount").set("amount", goal.get("total")));
        } else if (goal.hasNonNull("measure")) {
            givens.add(fact("Measure")
                    .<ObjectNode>set("amount", goal.get("measure"))
                    .set("vessel", goal.get("in")));
        } else {
            givens.add(fact("Target").set("amounts", goal.get("amounts")));
        }
        return givens;
    }

    private static ObjectNode fact(String type) {
        return Json.object().put("type", type);
    }

    private static JsonNode numbers(long[] numbers) {
        return Json.array().addAll(LongStream.of(numbers).mapToObj(Json::number).toList());
    }

    /** Checks that the answer is the plan in the proof, and returns its volume or its moves, whichever is to be least. */
    private long checkPlan() {
        audit.requireAnswer("status", TextNode.valueOf("solved"));
        List<ObjectNode> plan = audit.plan().stream().map(steps::asInAnswer).toList();
        JsonNode moves =
                answer.only("status", "length", "volume", "moves").get("moves").node();
        if (!verdict.fact().path("length").equals(Json.number(plan.size()))
                || !moves.isArray()
                || moves.size() != plan.size()) {
            throw new Rejection("the proof has " + Words.count(plan.size(), "move") + ", but its verdict says "
                    + verdict.fact().path("length") + " and the answer lists " + moves.size());
        }
        requireNoOtherSteps(plan.size() + 1);
        for (int i = 0; i < plan.size(); i++) {
            ProofAudit.requireAnswer("move " + (i + 1), moves.get(i), plan.get(i));
        }
        audit.requireAnswer("length", Json.number(plan.size()));
        long volume =
                plan.stream().mapToLong(move -> move.path("volume").asLong()).sum();
        audit.requireAnswer("volume", Json.number(volume));
        return jugs.byVolume ? volume : plan.size();
    }

    private void checkExplored() {
        requireNoOtherSteps(0);
        answer.only("status", "states", "measurable");
        audit.requireAnswer("status", TextNode.valueOf("explored"));
        audit.requireAnswer("states", verdict.fact().at("/search/states"));
        audit.requireAnswer("measurable", verdict.fact().path("measurable"));
        Field measurable = answer.get("measurable").only(jugs.names);
        for (int i = 0; i < jugs.names.size(); i++) {
            Field listed = measurable.get(jugs.names.get(i));
            List<Long> amounts = listed.list(Field::wholeNumber);
            long capacity = jugs.capacities[i];
            if (!amounts.contains(jugs.start.held[i])
                    || !amounts.equals(amounts.stream()
                            .filter(amount -> amount <= capacity)
                            .distinct()
                            .sorted()
                            .toList())) {
                throw listed.expected("ascending amounts that fit the vessel, its starting one among them");
            }
        }
    }

    private void checkMeasurable(JugSearch search) {
        JsonNode claimed = answer.get("measurable").node();
        for (int i = 0; i < jugs.names.size(); i++) {
            int vessel = i;
            JsonNode held = numbers(search.met().stream()
                    .mapToLong(state -> state.held[vessel])
                    .distinct()
                    .sorted()
                    .toArray());
            if (!held.equals(claimed.path(jugs.names.get(vessel)))) {
                audit.fallsShort("the amounts for " + Words.quote(jugs.names.get(vessel))
                        + " are not exact: it can hold " + FactText.of(held));
            }
        }
    }

    /** With shipped kinds of step alone, a proof has its givens, its plan and goal if it has those, and its verdict. */
    private void requireNoOtherSteps(int expected) {
        long others = audit.decision().proof().stream()
                        .filter(step -> !step.isGiven())
                        .count()
                - 1
                - expected;
        if (others != 0 && audit.doubt().isEmpty()) {
            throw new Rejection(
                    verdict, "rests on " + Words.count(others, "step") + " that no plan of its own leads through");
        }
    }

    private void checkImpossible() {
        requireNoOtherSteps(0);
        audit.requireAnswer("status", TextNode.valueOf("impossible"));
        audit.requireAnswer("reason", TextNode.valueOf(verdict.text()));
        answer.only("status", "reason");
    }

    /** Searches for itself, unless the decision rests on what it does not know. The cost of no plan is -1. */
    private Optional<JugSearch> checkSearch(List<JsonNode> givens, long cost) {
        Field summary = Field.root(verdict.fact(), Rejection.name(verdict)).get("search");
        summary.get("fired").object().fieldNames().forEachRemaining(rule -> {
            if (!audit.isShipped(rule, PouringSteps.SHIPPED.keySet())) {
                audit.doubtCustom("the custom rule " + Words.quote(rule) + " had a part in the search");
            }
        });
        requireCited(givens);
        List<Integer> layers = summary.get("layers").list(Field::integer);
        if (summary.get("states").wholeNumber()
                != layers.stream().mapToLong(Integer::longValue).sum()) {
            throw new Rejection(verdict, "miscounts the search: its states are not the sum of its layers");
        }
        if (audit.doubt().isPresent()) {
            return Optional.empty();
        }
        JugSearch search = new JugSearch(jugs, audit.budget());
        if (search.cost() != cost) {
            audit.fallsShort((cost < 0
                            ? "the goal is not impossible: "
                            : jugs.byVolume ? "the plan does not move the least: " : "the plan is not the shortest: ")
                    + describe(search));
        } else if (!layers.equals(search.layers())) {
            audit.fallsShort(Rejection.name(verdict) + " miscounts the search, whose layers hold "
                    + Words.and(search.layers()) + " states");
        }
        return Optional.of(search);
    }

    private void requireCited(List<JsonNode> givens) {
        List<JsonNode> cited = audit.premises(verdict).stream().map(Step::fact).toList();
        for (JsonNode given : givens) {
            if (steps.isShipped(verdict) && !cited.contains(given)) {
                throw new Rejection(
                        verdict, "does not cite the given " + given.path("type").asText() + " that it rests on");
            }
        }
    }

    /** A shipped shortcut must be the one that applies. Any other argument is tested by searching. */
    private void checkArgument() {
        boolean bySizes = jugs.wantsOtherThanAMultipleOfTheGcd() || jugs.wantsATotalOutOfReach();
        boolean shipped = steps.isShipped(verdict);
        boolean citesVessels = audit.premises(verdict).stream()
                .anyMatch(premise -> premise.type().equals("Vessels"));
        boolean holds = shipped ? (citesVessels ? bySizes : jugs.splitsUnevenly()) : bySizes || jugs.splitsUnevenly();
        if (shipped && !audit.decision().rules().isShipped()) {
            throw new Rejection(verdict, "is a shortcut for the shipped rules alone, but the rules are not those");
        }
        if (holds || audit.doubt().isPresent()) {
            return;
        }
        JugSearch search = new JugSearch(jugs, audit.budget());
        if (!search.plan().isEmpty()) {
            audit.fallsShort("the goal is not impossible: " + describe(search));
        } else if (shipped) {
            throw new Rejection(verdict, "gives an argument that does not apply to this problem");
        }
    }

    private String describe(JugSearch search) {
        return "it can be met in " + Words.count(search.plan().size() - 1L, "move")
                + (jugs.byVolume ? " with a volume of " + search.cost() : "") + ", by "
                + Words.names(search.plan().stream().map(Jugs.State::toString).toList());
    }
}
