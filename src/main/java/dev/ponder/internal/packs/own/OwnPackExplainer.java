package dev.ponder.internal.packs.own;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.search.Search;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells a decision of a pack that is only DRL. A question is about a type in its answer, or a value in one of its facts. */
final class OwnPackExplainer extends Explainer {
    private final JsonNode facts;

    OwnPackExplainer(Decision decision) {
        super(decision);
        this.facts = decision.answer().path("facts");
    }

    @Override
    public String headline() {
        return decision.status().equals(DeductionPack.STATUS) ? counted() + "." : Search.headline(decision, "");
    }

    private String counted() {
        return "Concluded " + Words.count(facts.size(), "fact");
    }

    @Override
    protected List<String> lead() {
        return facts.isEmpty()
                ? super.lead()
                : Stream.concat(Stream.of(counted() + ":"), facts.valueStream().map(fact -> "  " + FactText.of(fact)))
                        .toList();
    }

    @Override
    protected Explanation whyThing(String subject) {
        Set<JsonNode> meant = facts.valueStream()
                .filter(fact -> fact.valueStream()
                        .anyMatch(field -> field.isValueNode() && field.asText().equals(subject)))
                .collect(Collectors.toSet());
        List<Step> steps = new ProofIndex(decision)
                .premises(decision.verdict()).stream()
                        .filter(step -> meant.contains(step.fact()))
                        .toList();
        if (steps.isEmpty()) {
            throw new BadInputException("the question is about " + Words.quote(subject) + "; expected "
                    + (facts.isArray() ? "a type or a value from the answer, or " : "") + "a step, such as step:"
                    + decision.verdict().id());
        }
        return behind(
                "The answer has "
                        + Words.and(steps.stream()
                                .map(step -> FactText.of(step.fact()))
                                .toList()) + ".",
                steps);
    }

    @Override
    protected Explanation whyNotThing(String subject, Rerun rerun) {
        throw new BadInputException(
                "a pack that is only DRL has no why-not; expected --why, or --trace for all that fired");
    }
}
