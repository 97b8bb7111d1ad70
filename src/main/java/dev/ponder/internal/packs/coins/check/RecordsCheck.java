package dev.ponder.internal.packs.coins.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.CoinLimits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The checker's own reading of the coins and weighings. It checks what the answer says was set aside, and takes the steps behind
 * that out of the reasoning, so that the rest can be checked as if those weighings had never been made.
 */
public final class RecordsCheck {
    public static final String VOID_RULE = "A weighing that is marked void is set aside";

    public final Set<String> coins;
    public final String fake;
    public final boolean advise;

    /** What the problem states, as its proof would. */
    public final List<JsonNode> givens = new ArrayList<>();

    private final ProofAudit audit;
    private final List<Scale> all = new ArrayList<>();
    private final List<Field> weighings;
    private final List<Field> voidings;
    private final Set<Integer> setAside = new HashSet<>();
    private final List<Step> sidelined = new ArrayList<>();

    /** Takes the fields that the problem may have beside those of every coin problem. */
    public RecordsCheck(ProofAudit audit, String... moreFields) {
        this.audit = audit;
        Field problem = audit.problem()
                .only(Stream.concat(
                                Stream.of("coins", "fake", "advise", "weighings", "void", "by", "facts", "asOf"),
                                Stream.of(moreFields))
                        .toList());
        List<String> names = problem.get("coins").list(Field::text);
        this.weighings =
                problem.get("weighings").list(weighing -> weighing.only("left", "right", "result", "id", "notes"));
        CoinLimits.checkWeighings(names.size(), weighings.size());
        this.coins = new LinkedHashSet<>(names);
        this.fake = problem.get("fake").text();
        if (coins.isEmpty() || coins.size() != names.size()) {
            throw problem.get("coins").expected("at least one coin, and each name once");
        }
        if (!List.of("either", "light", "heavy").contains(fake)) {
            throw problem.get("fake").expected("either, light or heavy");
        }
        this.advise = problem.get("advise").or(false, Field::bool);
        if (advise) {
            givens.add(Json.object().put("type", "AdviceWanted"));
        }
        for (Field weighing : weighings) {
            all.add(Scale.read(all.size() + 1, weighing, coins));
            givens.add(Json.object()
                    .put("type", "Weighing")
                    .put("number", all.size())
                    .setAll((ObjectNode) weighing.object()));
        }
        this.voidings = problem.get("void").items();
        voidings.forEach(each -> givens.add(Json.object().put("type", "Voiding").setAll((ObjectNode)
                each.only("note", "text").object())));
        answer().get("setAside").items().forEach(this::readSetAside);
        audit.decision().proof().stream()
                .filter(step ->
                        step.type().equals("Deleted") && ProofAudit.typeOf(step).equals("Weighing"))
                .forEach(step -> {
                    sidelined.add(step);
                    // With nothing but pans and a result to go by, no rule has cause to drop a weighing.
                    if (step.fact().path("fact").has("notes")
                            || step.fact().path("fact").has("id")) {
                        setAside.add(step.fact().at("/fact/number").asInt());
                    }
                });
        audit.setApart(sidelined.stream().map(Step::id).collect(Collectors.toSet()));
    }

    private Field answer() {
        return Field.root(audit.decision().answer(), "the answer");
    }

    private void readSetAside(Field entry) {
        int number = entry.get("weighing").integer();
        List<Integer> ids = entry.get("steps").list(Field::integer);
        int last = ids.isEmpty() ? 0 : ids.get(ids.size() - 1);
        if (number < 1
                || number > all.size()
                || last < 1
                || last >= audit.decision().proof().size()) {
            throw entry.expected("a weighing of the problem, and steps of the proof");
        }
        Step step = audit.decision().proof().get(last - 1);
        if (step.isGiven() || !step.type().equals("SetAside")) {
            throw new Rejection(
                    step, "is said to set weighing " + all.get(number - 1).label() + " aside, but does not");
        }
        ObjectNode proved =
                step.fact().<ObjectNode>deepCopy().<ObjectNode>without("type").put("rule", ProofAudit.ruleOf(step));
        Optional.ofNullable(weighings.get(number - 1).node().get("id")).ifPresent(id -> proved.set("id", id));
        ProofAudit.requireAnswer("setAside", entry.node(), proved.set("steps", Json.integers(behind(step))));
        setAside.add(number);
        sidelined.add(step);
    }

    private SortedSet<Integer> behind(Step step) {
        TreeSet<Integer> ids = new TreeSet<>(Set.of(step.id()));
        for (Integer id = step.id(); id != null; id = ids.lower(id)) {
            ids.addAll(audit.decision().proof().get(id - 1).from());
        }
        return ids;
    }

    /** Returns the weighings that count. */
    public List<Scale> scales() {
        return all.stream().filter(scale -> !setAside.contains(scale.number())).toList();
    }

    /** Returns any of the problem's weighings. */
    public Scale scale(int number) {
        return all.get(number - 1);
    }

    /** Returns whether a step is a weighing with more in it than the checker can understand. */
    public static boolean hasLabFields(Step step) {
        return step.type().equals("Weighing")
                && (step.fact().has("notes") || step.fact().has("id"));
    }

    /** This comes last. Whether a user's rule was right to set a weighing aside is for the referee, and casts no doubt on the rest. */
    public void finish() {
        for (Step step : audit.reasoning()) {
            if (step.type().equals("Weighing")
                    && setAside.contains(step.fact().path("number").asInt())) {
                throw new Rejection(step, "is set aside, and yet the verdict is drawn from it");
            }
        }
        checkUnread();
        if (!audit.decision().rules().off().contains(VOID_RULE)) {
            all.stream()
                    .filter(scale -> isVoid(scale.number()) && !setAside.contains(scale.number()))
                    .findFirst()
                    .ifPresent(scale ->
                            audit.doubtCustom("weighing " + scale.label() + " is marked void, and is not set aside"));
        }
        for (Step step : sidelined) {
            if (!audit.isShipped(ProofAudit.ruleOf(step), Set.of(VOID_RULE))) {
                audit.doubtCustom(Rejection.name(step) + " leaves a weighing out by a rule of the user's");
            } else if (!step.type().equals("SetAside")
                    || !isVoid(step.fact().path("weighing").asInt())) {
                throw new Rejection(step, "sets aside a weighing that is not marked void");
            }
        }
    }

    private boolean isVoid(int number) {
        return voidings.stream()
                .anyMatch(voiding -> weighings
                        .get(number - 1)
                        .node()
                        .path("notes")
                        .propertyStream()
                        .anyMatch(note -> note.getKey()
                                        .equalsIgnoreCase(voiding.get("note").text())
                                && note.getValue()
                                        .asText()
                                        .equalsIgnoreCase(voiding.get("text").text())));
    }

    private void checkUnread() {
        Set<String> notes = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        weighings.forEach(weighing -> weighing.node().path("notes").fieldNames().forEachRemaining(notes::add));
        voidings.forEach(voiding -> notes.remove(voiding.get("note").text()));
        notes.remove(audit.problem().get("by").or("", Field::text));
        if (!audit.decision().rules().custom().isEmpty()) {
            notes.retainAll(
                    answer().get("unread").items().stream().map(Field::text).toList());
        }
        audit.requireAnswer("unread", notes.isEmpty() ? MissingNode.getInstance() : Json.texts(notes));
    }
}
