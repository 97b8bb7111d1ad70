package dev.ponder.internal.packs.own;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.inquiry.Inquiry;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.search.Search;
import dev.ponder.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    protected boolean hasOwnQuestions() {
        return false;
    }

    @Override
    public String headline() {
        return decision.status().equals(DeductionPack.STATUS) ? byType() : Search.headline(decision, "");
    }

    /** Returns such as "Concluded 1 Offer and 2 Fee." */
    private String byType() {
        Map<String, Long> counts = facts.valueStream()
                .collect(Collectors.groupingBy(
                        fact -> fact.path("type").asText(), LinkedHashMap::new, Collectors.counting()));
        return counts.isEmpty()
                ? counted() + "."
                : "Concluded "
                        + Words.and(counts.entrySet().stream()
                                .map(each -> Words.number(each.getValue()) + " " + each.getKey())
                                .toList())
                        + ".";
    }

    private String counted() {
        return "Concluded " + Words.count(facts.size(), "fact");
    }

    @Override
    protected List<String> lead() {
        if (!facts.isArray()) {
            return super.lead();
        }
        Stream<String> globals = decision.answer()
                .path("globals")
                .propertyStream()
                .flatMap(global ->
                        global.getValue().isArray() && !global.getValue().isEmpty()
                                ? Stream.concat(
                                        Stream.of(global.getKey() + ":"),
                                        global.getValue().valueStream().map(item -> "  " + FactText.of(item)))
                                : Stream.of(global.getKey() + ": " + FactText.of(global.getValue())));
        return Stream.of(
                        Stream.of(counted() + (facts.isEmpty() ? "." : ":")),
                        facts.valueStream().map(fact -> "  " + FactText.of(fact)),
                        globals)
                .flatMap(lines -> lines)
                .toList();
    }

    @Override
    protected Explanation whyThing(String subject) {
        Set<String> types =
                facts.valueStream().map(fact -> fact.path("type").asText()).collect(Collectors.toSet());
        List<Step> steps = new ProofIndex(decision)
                .premises(decision.verdict()).stream()
                        .filter(step ->
                                types.contains(step.type()) || step.type().equals("Added"))
                        .filter(step -> !step.isGiven() || facts.valueStream().anyMatch(fact -> isStatedBy(fact, step)))
                        .filter(step -> step.fact()
                                .valueStream()
                                .anyMatch(field ->
                                        field.isValueNode() && field.asText().equals(subject)))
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

    /** The verdict cites every given, also one that a rule has changed since. */
    private static boolean isStatedBy(JsonNode fact, Step given) {
        return given.fact()
                .propertyStream()
                .allMatch(field -> !fact.has(field.getKey())
                        || field.getValue().isContainerNode()
                        || fact.get(field.getKey())
                                .asText()
                                .equals(field.getValue().asText()));
    }

    @Override
    protected Explanation whyNotThing(String subject, Rerun rerun) {
        Inquiry inquiry = rerun.require(decision);
        return decision.status().equals(DeductionPack.STATUS)
                ? inquiry.whyNot(subject)
                : inquiry.whyNotInSearch(subject);
    }
}
