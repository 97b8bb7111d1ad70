package dev.ponder.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Looks into proofs. */
public final class Proofs {
    private Proofs() {}

    /** Steps are numbered in order, rest on earlier ones, are all used, and have a sentence with no gap in it. */
    public static void assertWellFormed(Decision decision) {
        Set<Integer> cited = new HashSet<>();
        int id = 0;
        for (Step step : decision.proof()) {
            assertThat(step.id()).isEqualTo(++id);
            assertThat(step.from()).allMatch(premise -> premise >= 1 && premise < step.id());
            assertThat(step.from().isEmpty()).isEqualTo(step.isGiven());
            assertThat(step.text()).endsWith(".").doesNotContain("{");
            cited.addAll(step.from());
        }
        assertThat(cited).hasSize(decision.proof().size() - 1);
    }

    public static List<Step> stepsOfType(Decision decision, String type) {
        return decision.proof().stream()
                .filter(step -> step.type().equals(type))
                .toList();
    }

    /** Returns the one step that a rule made. */
    public static Step stepBy(Decision decision, String rule) {
        List<Step> steps = decision.proof().stream()
                .filter(step -> !step.isGiven() && step.rule().name().equals(rule))
                .toList();
        assertThat(steps).as("steps by %s in %s", rule, decision.toJson()).hasSize(1);
        return steps.get(0);
    }

    public static List<Step> premisesOf(Step step, Decision decision) {
        return step.from().stream().map(id -> decision.proof().get(id - 1)).toList();
    }
}
