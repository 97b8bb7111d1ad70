package dev.ponder.internal.packs.fakes.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.check.RecordsCheck;
import dev.ponder.internal.packs.fakes.FakesLimits;
import dev.ponder.internal.text.Words;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a decision: each case by brute force, that the verdict rests on the end of every one, and then the answer itself. */
public final class FakesCheck {
    private static final Set<String> VERDICTS = Set.of("FalseCoins", "AllGenuine", "Ambiguous", "Contradiction");

    private final ProofAudit audit;
    private final RecordsCheck records;
    private final int lies;
    private final ObjectNode given;
    private final List<World> worlds;
    private final StrategyCheck advice;

    public FakesCheck(ProofAudit audit) {
        this.audit = audit;
        this.records = new RecordsCheck(audit, "fakes", "lies", "genuine", "find");
        Field fakes = audit.problem().get("fakes");
        int min = (fakes.node().isObject() ? fakes.get("min") : fakes).integer();
        int max = (fakes.node().isObject() ? fakes.get("max") : fakes).integer();
        this.lies = audit.problem().get("lies").integer();
        Set<String> genuine = new HashSet<>(audit.problem().get("genuine").list(Field::text));
        String find = audit.problem().get("find").text();
        List<String> suspects =
                records.coins.stream().filter(coin -> !genuine.contains(coin)).toList();
        FakesLimits.check(
                suspects.size(),
                min,
                max,
                records.fake.equals("either") ? 2 : 1,
                lies,
                records.scales().size());
        this.given = Json.object()
                .put("type", "Fakes")
                .put("min", min)
                .put("max", max)
                .put("fake", records.fake)
                .put("lies", lies)
                .put("find", find)
                .<ObjectNode>set("names", Json.texts(records.coins))
                .set("genuine", audit.problem().get("genuine").node());
        this.worlds = World.all(suspects, min, max, records.fake, records.scales(), audit.budget());
        this.advice = new StrategyCheck(audit, records.coins, lies, find.equals("name"));
    }

    public void run() {
        Set<String> types = Stream.of(
                        Set.of("Fakes", "Weighing", "Genuine"), CaseSteps.TYPES, VERDICTS, StrategyCheck.TYPES)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
        audit.checkGivensAndTypes(
                Stream.concat(records.givens.stream(), Stream.of(given)).toList(), types);
        Step first = only(Set.of("Fakes"), "statement of the problem");
        Step verdict = only(VERDICTS, "verdict");
        Set<Integer> ends = new CaseSteps(audit, lies).check(first, worlds);
        if (!verdict.from().containsAll(ends)) {
            throw new Rejection(verdict, "does not rest on the end of every case");
        }
        Set<String> cleared = clearedByUsersRules();
        List<World> candidates = worlds.stream()
                .filter(world -> world.wrong.cardinality() <= lies
                        && world.coins.stream().noneMatch(cleared::contains))
                .toList();
        // A shortfall that the user's own facts may explain has been noted, and the referee takes it from there.
        if (audit.doubt().isEmpty() || isListed(candidates)) {
            checkAnswer(verdict, candidates);
        }
        records.finish();
    }

    private Step only(Set<String> types, String what) {
        List<Step> steps = audit.reasoning().stream()
                .filter(step -> types.contains(step.type()))
                .toList();
        if (steps.size() != 1) {
            throw new Rejection("the proof has " + Words.count(steps.size(), "step") + " that could be its " + what
                    + "; expected one");
        }
        return steps.get(0);
    }

    /** Such a mark is taken on trust where it rests on what the checker cannot read. Otherwise the weighings must bear it out. */
    private Set<String> clearedByUsersRules() {
        Set<String> cleared = new HashSet<>();
        for (Step step : audit.reasoning()) {
            if (step.type().equals("Genuine")) {
                String coin = step.fact().path("coin").asText();
                if (!step.absent().isEmpty()
                        || audit.premises(step).stream().anyMatch(RecordsCheck::hasLabFields)
                        || audit.decision().rules().custom().isEmpty()) {
                    audit.doubtCustom(Rejection.name(step) + " may rest on a weighing's notes, or on an absence");
                }
                worlds.stream()
                        .filter(world -> audit.doubt().isEmpty()
                                && world.wrong.cardinality() <= lies
                                && world.coins.contains(coin))
                        .findFirst()
                        .ifPresent(world -> {
                            throw new Rejection(
                                    step,
                                    "does not follow from its premises: " + world
                                            + " agrees with them all, but not with it");
                        });
                cleared.add(coin);
            }
        }
        return cleared;
    }

    private boolean isListed(List<World> candidates) {
        return audit.decision().answer().path("candidates").size() == candidates.size();
    }

    private void checkAnswer(Step verdict, List<World> candidates) {
        Field answer = Field.root(audit.decision().answer(), "the answer")
                .only("status", "coins", "weight", "conflict", "candidates", "marks", "next", "setAside", "unread");
        checkCandidates(answer.get("candidates").list(Field::node), candidates);
        Map<String, Integer> times = new HashMap<>();
        candidates.forEach(world -> world.coins.forEach(coin -> times.merge(coin, 1, Integer::sum)));
        ObjectNode marks = Json.object();
        records.coins.forEach(coin -> marks.put(
                coin,
                !times.containsKey(coin) ? "genuine" : times.get(coin) == candidates.size() ? "false" : "suspect"));
        JsonNode suspects =
                Json.texts(records.coins.stream().filter(times::containsKey).toList());
        ObjectNode expected = Json.object();
        ObjectNode fact = Json.object();
        if (candidates.isEmpty()) {
            fact.put("type", "Contradiction");
            expected.put("status", "contradiction")
                    .set(
                            "conflict",
                            Json.integers(audit.reasoning().stream()
                                    .filter(step -> step.type().equals("Weighing"))
                                    .map(step -> step.fact().path("number").asInt())
                                    .sorted()
                                    .toList()));
        } else if (times.values().stream().allMatch(count -> count == candidates.size())) {
            String weight =
                    candidates.size() > 1 ? "unknown" : candidates.get(0).weight();
            fact = times.isEmpty()
                    ? fact.put("type", "AllGenuine")
                    : fact.put("type", "FalseCoins").put("weight", weight).set("coins", suspects);
            expected.put("status", "identified")
                    .put("weight", weight)
                    .<ObjectNode>set("coins", suspects)
                    .set("marks", marks);
        } else {
            fact.put("type", "Ambiguous").set("coins", suspects);
            expected.put("status", "ambiguous").set("marks", marks);
        }
        if (!verdict.fact().equals(fact)) {
            throw new Rejection(verdict, "is not the verdict for the cases that stand, which is " + FactText.of(fact));
        }
        List.of("status", "coins", "weight", "conflict", "marks")
                .forEach(field -> audit.requireAnswer(field, expected.path(field)));
        if (records.advise && advice.isOpen(candidates)) {
            advice.check(candidates);
        } else if (answer.node().has("next") || !verdict.equals(audit.decision().verdict())) {
            throw new Rejection("the decision gives advice, but "
                    + (records.advise ? "the matter is settled" : "none was asked for"));
        }
    }

    private static void checkCandidates(List<JsonNode> listed, List<World> candidates) {
        Map<JsonNode, World> unlisted = new LinkedHashMap<>();
        candidates.forEach(world -> unlisted.put(world.asCandidate(), world));
        for (JsonNode candidate : listed) {
            if (unlisted.remove(candidate) == null) {
                throw new Rejection("the candidates are not exact: " + FactText.of(candidate)
                        + " is listed, but does not fit, or is listed twice");
            }
        }
        unlisted.values().stream().findFirst().ifPresent(world -> {
            throw new Rejection("the candidates are not exact: " + world + " fits, but is not listed");
        });
    }
}
