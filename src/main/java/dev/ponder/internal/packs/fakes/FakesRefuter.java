package dev.ponder.internal.packs.fakes;

import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.coins.Weight;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.SavedRecords;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.text.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Follows an accusation down the recorded cases, to the steps that leave it behind, and names the results that it would belie. */
final class FakesRefuter {
    private static final int MOST_CREDITS = 3;

    private final Decision decision;
    private final SavedRecords records;
    private final ProofIndex proof;
    private final int min;
    private final int max;
    private final Map<Integer, List<Step>> argumentsAbout = new HashMap<>();

    FakesRefuter(Decision decision, SavedRecords records, int min, int max) {
        this.decision = decision;
        this.records = records;
        this.proof = new ProofIndex(decision);
        this.min = min;
        this.max = max;
        for (Step step : decision.proof()) {
            if (List.of("Case", "Stands", "RuledOut").contains(step.type())) {
                SavedCase.behind(step, proof)
                        .ifPresent(about -> argumentsAbout
                                .computeIfAbsent(about.step().id(), any -> new ArrayList<>())
                                .add(step));
            }
        }
    }

    /** Coins that could be all the false ones are taken so. Fewer are taken as some of them. */
    Explanation refute(Accusation asked) {
        int count = asked.coins().size();
        boolean only = count >= min;
        List<Step> first = decision.proof().stream()
                .filter(step -> step.isGiven() && step.type().equals("Fakes"))
                .toList();
        List<String> lead = new ArrayList<>();
        List<Step> conclusions = new ArrayList<>();
        if (count > max || (count == 0 && min > 0)) {
            lead.add("That cannot be: " + FakesExplainer.howMany(min, max) + " of the coins "
                    + (max <= 1 ? "is" : "are") + " false.");
            return new Explanation(decision, lead, first);
        }
        for (Fake weight : weightsFor(asked)) {
            Accusation one = new Accusation(asked.coins(), weight);
            List<Step> ends = endsOf(one, only, first);
            String name = count == 0
                    ? "That no coin is false"
                    : Words.and(one.coins()) + (weight == Fake.EITHER ? "" : " " + Words.label(weight));
            if (ends.stream().anyMatch(FakesRefuter::stands)) {
                lead.add(name + " still stands: "
                        + (only ? "nothing rules it out" : "some candidate has " + (count == 1 ? "it" : "them"))
                        + (only && decision.answer().path("candidates").size() == 1 ? ", and it is the answer." : "."));
                continue;
            }
            lead.add(name + " is ruled out: " + cause(one, only, ends) + ".");
            if (only && count > 0 && endsOf(one, false, first).stream().anyMatch(FakesRefuter::stands)) {
                lead.add("With more false coins beside " + (count == 1 ? "it" : "them") + ", it still stands.");
            }
            ends.stream()
                    .filter(step -> !step.isGiven() && ends.size() <= MOST_CREDITS)
                    .forEach(step -> lead.add(
                            Words.capitalize(Objects.requireNonNull(step.rule()).describe())
                                    + " drew the conclusion, in step " + step.id() + "."));
            conclusions.addAll(ends);
        }
        return new Explanation(decision, lead, proof.behind(conclusions));
    }

    private static boolean stands(Step end) {
        return end.type().equals("Stands");
    }

    private Fake given() {
        return Words.choice(Fake.class, decision.problem().path("fake").asText())
                .orElse(Fake.EITHER);
    }

    private List<Fake> weightsFor(Accusation asked) {
        return asked.weight() != Fake.EITHER || asked.coins().isEmpty()
                ? List.of(asked.weight())
                : given() != Fake.EITHER ? List.of(given()) : List.of(Fake.LIGHT, Fake.HEAVY);
    }

    /** Returns the last step on each path that the accusation takes: one that it stands in, or one that has no room for it. */
    private List<Step> endsOf(Accusation asked, boolean only, List<Step> first) {
        List<Step> ends = new ArrayList<>();
        Deque<List<Step>> choices = new ArrayDeque<>(List.of(first));
        while (!choices.isEmpty()) {
            List<Step> siblings = choices.pop();
            List<Step> taken = siblings.stream()
                    .filter(step ->
                            SavedCase.isOne(step) && new SavedCase(step).allows(asked.coins(), only, asked.weight()))
                    .toList();
            if (taken.isEmpty()) {
                // Each of a split's steps says how many ways there are, so the last speaks for them all.
                siblings.stream().skip(Math.max(0, siblings.size() - 1)).forEach(ends::add);
            }
            taken.forEach(step -> choices.add(argumentsAbout.getOrDefault(step.id(), List.of())));
        }
        return ends;
    }

    private String cause(Accusation asked, boolean only, List<Step> ends) {
        List<Step> behind = proof.behind(ends);
        List<String> genuine = asked.coins().stream()
                .filter(coin -> CoinJson.names(decision.problem().path("genuine"))
                                .contains(coin)
                        || behind.stream()
                                .anyMatch(step -> step.type().equals("Genuine")
                                        && step.fact().path("coin").asText().equals(coin)))
                .toList();
        if (!genuine.isEmpty()) {
            return Words.and(genuine) + (genuine.size() == 1 ? " is" : " are") + " known to be genuine";
        }
        if (given() != Fake.EITHER && asked.weight() != Fake.EITHER && asked.weight() != given()) {
            return "a false coin is known to be " + Words.label(given());
        }
        int lies = decision.problem().path("lies").asInt();
        // The weighings of the steps that drew the conclusion come first, as those steps are the ones to be shown.
        Set<Weighing> cited = new LinkedHashSet<>(CoinJson.weighingsIn(
                ends.stream().flatMap(step -> proof.premises(step).stream()).toList()));
        cited.addAll(CoinJson.weighingsIn(behind));
        List<Weighing> against = cited.stream()
                .filter(each -> only && resultIf(asked, each) != each.result())
                .limit(lies + 1L)
                .sorted(Comparator.comparingInt(Weighing::number))
                .toList();
        if (against.size() <= lies) {
            List<Integer> numbers =
                    cited.stream().map(Weighing::number).sorted().toList();
            return numbers.isEmpty()
                    ? "too few suspects are left"
                    : "no choice of the other false coins " + (lies == 0 ? "agrees" : "agrees well enough") + " with "
                            + records.labels(numbers);
        }
        return against.stream()
                        .map(each -> "weighing " + each.label() + " would have "
                                + (resultIf(asked, each) == Result.BALANCED ? "" : "been ")
                                + Words.label(resultIf(asked, each)) + ", but it " + (each.isBalanced() ? "" : "was ")
                                + Words.label(each.result()))
                        .collect(Collectors.joining("; "))
                + (lies == 0 ? "" : "; and at most " + Words.count(lies, "result") + " may be wrong");
    }

    private static Result resultIf(Accusation asked, Weighing weighing) {
        return weighing.resultIfFalse(asked.coins(), asked.weight() == Fake.LIGHT ? Weight.LIGHT : Weight.HEAVY);
    }
}
