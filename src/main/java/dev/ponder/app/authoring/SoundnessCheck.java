package dev.ponder.app.authoring;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.Verifier;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tries a pack's rules on small problems, and has the checker look at each decision, until one is wrong. */
public final class SoundnessCheck implements Report {
    private final LoadedPack pack;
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
    public SoundnessCheck(Reasoner reasoner, LoadedPack pack) {
        this.pack = pack;
        this.custom = pack.source().customRules().stream()
                .map(Rule::ref)
                .sorted(PackListing.BY_PLACE)
                .toList();
        Reasoner watched = Outcome.noting(fired, reasoner);
        for (JsonNode problem : pack.pack()
                .samples()
                .map(samples -> samples.take(samples.enough(), 1))
                .orElse(List.of())) {
            tried++;
            try {
                counterexample = faultIn(
                                reasoner,
                                problem,
                                (untried().isEmpty() ? reasoner : watched).decide(pack.name(), problem))
                        .orElse(null);
            } catch (PonderException e) {
                throw e.at("on the problem " + problem);
            }
            if (counterexample != null) {
                return;
            }
        }
    }

    private Optional<Counterexample> faultIn(Reasoner reasoner, JsonNode problem, Decision decision) {
        Verifier.Finding found = Verifier.check(() -> decision, Limits.DEFAULT);
        if (found.status() != Verification.Status.REJECTED) {
            return pack.pack()
                    .faultInSample(decision)
                    .map(fault -> new Counterexample(
                            problem, customAmong(fault.steps()), fault.lead().get(0), fault));
        }
        Explainer explainer = pack.pack().explainer(decision);
        List<RuleRef> blamed = customAmong(found.step().stream().toList());
        return Optional.of(new Counterexample(
                problem,
                blamed.isEmpty() ? customFiredOn(problem, reasoner) : blamed,
                found.message(),
                found.step().map(explainer::why).orElseGet(explainer::whole)));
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
    private List<RuleRef> customFiredOn(JsonNode problem, Reasoner reasoner) {
        Set<String> names = new HashSet<>();
        Outcome.noting(names, reasoner).decide(pack.name(), problem);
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
            if (!custom.isEmpty()) {
                lines.add(pack.uncertifiable()
                        .map(cause -> "  its decisions may be only traced: " + cause)
                        .orElse("  its decisions can be certified"));
            }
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
        Explanation told = counterexample.steps();
        String steps = new Explanation(told.decision(), List.of(), told.steps()).toText();
        steps.lines().forEach(lines::add);
        lines.addAll(List.of("", Words.capitalize(counterexample.cause()) + "."));
        return lines;
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json = Json.object()
                .put("pack", pack.name())
                .put("status", passed() ? "ok" : "unsound")
                .put("tried", tried)
                .put("certifiable", pack.uncertifiable().isEmpty());
        pack.uncertifiable().ifPresent(cause -> json.put("uncertifiable", cause));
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
