package dev.ponder.internal.packs.coins.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.check.Scale.World;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a coin decision: its steps, that the answer is the verdict's, and then the answer itself by brute force. */
public final class CoinCheck {
    private final ProofAudit audit;
    private final Set<String> coins;
    private final String fake;
    private final boolean advise;
    private final RecordsCheck records;
    private final List<Scale> scales;
    private final Field answer;
    private final List<JsonNode> givens = new ArrayList<>();

    public CoinCheck(ProofAudit audit) {
        this.audit = audit;
        this.answer = Field.root(audit.decision().answer(), "the answer");
        this.records = new RecordsCheck(audit);
        this.coins = records.coins;
        this.fake = records.fake;
        this.advise = records.advise;
        this.scales = records.scales();
        givens.addAll(records.givens);
        givens.add(Json.object().put("type", "Coins").put("fake", fake).set("names", Json.texts(coins)));
    }

    public void run() {
        // A user's type may have the name of one that only a problem that asks for advice has.
        Set<String> adviceTypes = advise ? AdviceCheck.TYPES : Set.of();
        audit.checkGivensAndTypes(givens, union(CoinSteps.TYPES, adviceTypes));
        audit.checkOff(
                union(CoinSteps.SHIPPED.keySet(), AdviceCheck.SHIPPED.keySet()),
                union(CoinSteps.BOOKKEEPING, Set.of(RecordsCheck.VOID_RULE)));
        new CoinSteps(audit, coins, adviceTypes).check();
        AdviceCheck advice = new AdviceCheck(audit, coins, audit.decision().verdict());
        Step verdict = advise ? advice.verdictBehind() : audit.decision().verdict();
        if (!List.of("Identified", "Ambiguous", "Contradiction").contains(verdict.type())) {
            throw new Rejection(verdict, "is the last step, but is not a verdict");
        }
        audit.requireAnswer("status", TextNode.valueOf(verdict.type().toLowerCase(Locale.ROOT)));
        List<World> claimed = claimed();
        if (verdict.type().equals("Contradiction")) {
            answer.only("status", "conflict", "candidates", "setAside", "unread");
            requireSameCandidates(claimed, List.of());
            checkConflict(answer.get("conflict").list(Field::integer));
        } else {
            answer.only("status", "coin", "weight", "candidates", "marks", "next", "setAside", "unread");
            requireSameCandidates(claimed, checkMarks(verdict));
            checkCandidatesAreExact(claimed);
        }
        if (advise && claimed.size() > 1) {
            advice.check(claimed);
        } else if (answer.node().has("next") || !verdict.equals(audit.decision().verdict())) {
            throw new Rejection(
                    "the decision gives advice, but " + (advise ? "the matter is settled" : "none was asked for"));
        }
        records.finish();
    }

    private static Set<String> union(Set<String> one, Set<String> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
    }

    private List<World> claimed() {
        return answer.get("candidates")
                .list(pair ->
                        new World(pair.get("coin").text(), pair.get("weight").text()));
    }

    /** Returns a world that agrees with every weighing, but that the answer does not list. */
    public Optional<World> lostWorld() {
        Set<World> listed = new HashSet<>(claimed());
        return worlds().stream()
                .filter(world ->
                        !listed.contains(world) && against(world, scales).isEmpty())
                .findFirst();
    }

    /** Checks that the answer has the marks that the verdict cites, and returns the candidates that they leave. */
    private List<World> checkMarks(Step verdict) {
        Set<World> cited = new HashSet<>();
        for (Step premise : audit.premises(verdict)) {
            SavedMark.of(premise)
                    .ifPresent(mark -> mark.names().forEach(coin -> cited.add(new World(coin, mark.kind()))));
        }
        JsonNode marks = audit.decision().answer().path("marks");
        List<World> left = new ArrayList<>();
        for (String coin : coins) {
            boolean light = cited.contains(new World(coin, "Light"));
            boolean heavy = cited.contains(new World(coin, "Heavy"));
            String mark = cited.contains(new World(coin, "Genuine"))
                    ? "genuine"
                    : light == heavy ? "unknown" : light ? "light" : "heavy";
            ProofAudit.requireAnswer("mark for " + Words.shorten(coin), marks.path(coin), TextNode.valueOf(mark));
            World.of(coin).stream()
                    .filter(world -> mark.equals("unknown") || mark.equals(world.weight()))
                    .forEach(left::add);
        }
        if (marks.size() != coins.size()) {
            throw new Rejection("the answer marks " + marks.size() + " coins, but the problem has " + coins.size());
        }
        List<String> suspects = left.stream().map(World::coin).distinct().toList();
        boolean fits = verdict.type().equals("Identified")
                ? suspects.size() == 1
                        && verdict.fact().path("coin").asText().equals(suspects.get(0))
                        && verdict.fact().path("weight").equals(marks.path(suspects.get(0)))
                : suspects.size() > 1 && verdict.fact().path("coins").equals(Json.texts(suspects));
        if (!fits) {
            throw new Rejection(
                    verdict,
                    "is not the verdict for the marks that it cites, which leave "
                            + (left.isEmpty() ? "no coin" : Words.and(left)));
        }
        audit.requireAnswer("coin", verdict.fact().path("coin"));
        audit.requireAnswer("weight", verdict.fact().path("weight"));
        return left;
    }

    private static void requireSameCandidates(List<World> claimed, List<World> proved) {
        Set<World> unlisted = new LinkedHashSet<>(proved);
        for (World world : claimed) {
            if (!unlisted.remove(world)) {
                throw new Rejection("the answer lists the candidate " + world + ", which its proof does not leave");
            }
        }
        if (!unlisted.isEmpty()) {
            throw new Rejection(
                    "the answer lacks the candidate " + unlisted.iterator().next() + ", which its proof leaves");
        }
    }

    /** Tries every world on the scale. The steps should already guarantee half of this, but nothing is taken on trust. */
    private void checkCandidatesAreExact(List<World> claimed) {
        if (audit.doubt().isPresent()) {
            return;
        }
        lostWorld().ifPresent(world -> {
            throw new Rejection(
                    "the candidates are not exact: " + world + " agrees with every weighing, but is not listed");
        });
        for (World world : claimed) {
            List<Scale> against = against(world, scales);
            if (!against.isEmpty() || !isAllowed(world)) {
                audit.fallsShort("the candidates are not exact: " + world + " is listed, but "
                        + (against.isEmpty()
                                ? "the false coin is " + fake
                                : "weighing " + against.get(0).label() + " rules it out"));
                return;
            }
        }
    }

    private boolean isAllowed(World world) {
        return fake.equals("either") || fake.equals(world.weight());
    }

    private void checkConflict(List<Integer> numbers) {
        List<Step> cited = audit.reasoning().stream()
                .filter(step -> step.isGiven() && step.type().equals("Weighing"))
                .toList();
        List<Integer> proved = cited.stream()
                .map(step -> step.fact().path("number").asInt())
                .distinct()
                .sorted()
                .toList();
        ProofAudit.requireAnswer(
                "conflict", Json.integers(numbers.stream().sorted().toList()), Json.integers(proved));
        if (audit.doubt().isPresent()) {
            return;
        }
        List<Scale> conflict = proved.stream().map(records::scale).toList();
        Set<Integer> spare = new LinkedHashSet<>(proved);
        for (World world : worlds()) {
            List<Scale> against = against(world, conflict);
            if (against.isEmpty()) {
                throw new Rejection("there is no conflict: " + world + " agrees with weighings " + Words.and(proved));
            }
            if (against.size() == 1) {
                spare.remove(against.get(0).number());
            }
        }
        if (!spare.isEmpty()) {
            audit.fallsShort("the conflict is not minimal: it still holds without weighing "
                    + spare.iterator().next());
        }
    }

    /** Returns every world that the problem allows before any weighing. */
    private List<World> worlds() {
        return coins.stream()
                .flatMap(coin -> World.of(coin).stream())
                .filter(this::isAllowed)
                .toList();
    }

    /** Returns the first two weighings that rule a world out, which is enough to tell none, one and more apart. */
    private List<Scale> against(World world, List<Scale> weighings) {
        audit.budget().checkTime();
        return weighings.stream().filter(scale -> !scale.allows(world)).limit(2).toList();
    }
}
