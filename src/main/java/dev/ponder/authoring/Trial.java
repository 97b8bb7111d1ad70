package dev.ponder.authoring;

import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.LoadedPack;
import dev.ponder.Ponder;
import dev.ponder.check.Checker;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.json.Json;
import dev.ponder.json.Report;
import dev.ponder.rules.RuleDefinition;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tries a pack's rules on small problems, and has the checker look at each decision, until one is wrong. */
public final class Trial implements Report {
    private static final int COIN_PROBLEMS = 2_000;
    private static final int OTHER_PROBLEMS = 300;

    private final Checker checker = new Checker();
    private final LoadedPack<?, ?> pack;
    private final List<RuleRef> custom;
    private final Set<String> fired = new HashSet<>();
    private int tried;
    private @Nullable Counterexample counterexample;

    /**
     * @param rules the custom rules behind the fault
     * @param steps the part of the proof that shows it
     */
    private record Counterexample(JsonNode problem, List<RuleRef> rules, String cause, Explanation steps) {}

    /** @throws PonderException with the problem, if a rule throws or loops on one */
    public Trial(Ponder ponder, LoadedPack<?, ?> pack) {
        this.pack = pack;
        this.custom = pack.source().rules().stream()
                .filter(rule -> !pack.source().isAsShipped(rule))
                .map(RuleDefinition::ref)
                .sorted(Listing.BY_PLACE)
                .toList();
        Ponder watched = Outcome.noting(fired, ponder);
        for (JsonNode problem :
                SmallProblems.of(pack.name(), pack.name().equals("coins") ? COIN_PROBLEMS : OTHER_PROBLEMS, 1)) {
            tried++;
            try {
                counterexample = faultIn(
                                ponder, problem, (untried().isEmpty() ? ponder : watched).decide(pack.name(), problem))
                        .orElse(null);
            } catch (PonderException e) {
                throw e.at("on the problem " + problem);
            }
            if (counterexample != null) {
                return;
            }
        }
    }

    private Optional<Counterexample> faultIn(Ponder ponder, JsonNode problem, Decision decision) {
        Verification word = checker.verify(decision);
        if (word.status() == Verification.Status.REJECTED) {
            Optional<Step> step = decision.proof().stream()
                    .filter(each -> word.message().startsWith("step " + each.id() + " ("))
                    .findFirst();
            Explanation steps = step.map(each -> Explanation.why(decision, "step:" + each.id()))
                    .orElse(Explanation.of(decision));
            return Optional.of(new Counterexample(
                    problem,
                    step.map(each -> customAmong(List.of(each)))
                            .filter(rules -> !rules.isEmpty())
                            .orElseGet(() -> customFiredOn(problem, ponder)),
                    word.message(),
                    steps));
        }
        // These problems bring no facts, so a chain through the user's own types must still keep every possible coin.
        return checker.lostCandidate(decision).map(lost -> {
            Explanation steps = Explanation.whyNot(decision, lost);
            return new Counterexample(
                    problem,
                    customAmong(steps.steps()),
                    lost.replace(':', ' ') + " agrees with every weighing, but the rules rule it out",
                    steps);
        });
    }

    private List<RuleRef> customAmong(List<Step> steps) {
        return steps.stream()
                .map(Step::rule)
                .filter(Objects::nonNull)
                .filter(custom::contains)
                .distinct()
                .toList();
    }

    /** A rule can do harm without leaving a step, as by deleting a weighing. */
    private List<RuleRef> customFiredOn(JsonNode problem, Ponder ponder) {
        Set<String> names = new HashSet<>();
        Outcome.noting(names, ponder).decide(pack.name(), problem);
        return custom.stream().filter(rule -> names.contains(rule.name())).toList();
    }

    private List<RuleRef> untried() {
        return custom.stream().filter(rule -> !fired.contains(rule.name())).toList();
    }

    public boolean passed() {
        return counterexample == null;
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        String compiled =
                pack.name() + ": no mistake in " + count(pack.source().rules().size(), "rule");
        if (counterexample == null) {
            lines.add(compiled
                    + (tried == 0 ? "." : ", and the checker rejects none of " + count(tried, "small decision") + "."));
            if (tried > 0) {
                untried()
                        .forEach(
                                rule -> lines.add("  never fired, so not tried: " + rule.name() + "  " + rule.place()));
            }
            return lines;
        }
        List<String> rules =
                counterexample.rules().stream().map(RuleRef::describe).toList();
        lines.add(pack.name() + ": " + (rules.isEmpty() ? "the rules are" : Words.or(rules) + " is")
                + " unsound. A counterexample:");
        lines.addAll(List.of("", "  " + counterexample.problem()));
        counterexample
                .steps()
                .toText()
                .lines()
                .skip(counterexample.steps().lead().size())
                .forEach(lines::add);
        lines.addAll(List.of("", Words.capitalize(counterexample.cause()) + "."));
        return lines;
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json = Json.object()
                .put("pack", pack.name())
                .put("status", passed() ? "ok" : "unsound")
                .put("tried", tried);
        if (counterexample == null) {
            json.putArray("untried")
                    .addAll(untried().stream().map(RuleRef::toJson).toList());
        } else {
            json.put("cause", counterexample.cause()).set("problem", counterexample.problem());
            json.putArray("rules")
                    .addAll(counterexample.rules().stream().map(RuleRef::toJson).toList());
        }
        return json;
    }
}
