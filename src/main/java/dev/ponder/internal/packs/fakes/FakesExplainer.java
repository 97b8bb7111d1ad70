package dev.ponder.internal.packs.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Weighing;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.packs.coins.BalancePictures;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.SavedRecords;
import dev.ponder.internal.render.Markup;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Tells a decision. A question is about some coins, with a weight if you like: {@code C and F}, {@code C,F:heavy} or {@code none}. */
final class FakesExplainer extends Explainer {
    private static final int MOST_CASES = 40;

    private final JsonNode answer;
    private final SavedRecords records;
    private final List<SavedCase> standing;

    FakesExplainer(Decision decision) {
        super(decision);
        this.answer = decision.answer();
        this.records = new SavedRecords(decision);
        ProofIndex proof = new ProofIndex(decision);
        this.standing = decision.proof().stream()
                .filter(step -> step.type().equals("Stands"))
                .flatMap(step -> SavedCase.behind(step, proof).stream())
                .toList();
    }

    /** Returns {@code exactly one}, {@code at most 2} or {@code 1 to 3}. */
    static String howMany(int min, int max) {
        String most = max == 1 ? "one" : String.valueOf(max);
        return max == 0 ? "none" : min == max ? "exactly " + most : min == 0 ? "at most " + most : min + " to " + max;
    }

    private int bound(String which) {
        JsonNode fakes = decision.problem().path("fakes");
        return (fakes.isObject() ? fakes.path(which) : fakes).asInt();
    }

    private String supposition() {
        return howMany(bound("min"), bound("max")) + (bound("max") <= 1 ? " is false" : " are false");
    }

    @Override
    public String headline() {
        return records.lot()
                + switch (decision.status()) {
                    case "identified" -> identified() + (hasNoEvidence() ? " " + noEvidence() : "");
                    case "contradiction" -> contradiction();
                    default ->
                        standing.size() == 1
                                ? "Ambiguous: " + standing.get(0).inWords(records) + "."
                                : "Ambiguous: "
                                        + Words.count(answer.path("candidates").size(), "candidate") + " are left, in "
                                        + Words.count(standing.size(), "case") + ".";
                };
    }

    private String identified() {
        List<String> coins = CoinJson.names(answer.path("coins"));
        String weight = answer.path("weight").asText();
        String are = coins.size() == 1 ? "it is " : "they are ";
        String found = coins.isEmpty()
                ? "No coin is false."
                : (coins.size() == 1
                                ? coins.get(0) + " is the counterfeit coin"
                                : String.join(", ", coins.subList(0, coins.size() - 1)) + " and "
                                        + coins.get(coins.size() - 1) + " are the counterfeit coins")
                        + (weight.equals("unknown")
                                ? ", but whether " + are + "light or heavy is unknown."
                                : " and " + are + weight + ".");
        List<Integer> wrong = differInLies() || standing.isEmpty()
                ? List.of()
                : standing.get(0).wrong();
        return found
                + (wrong.isEmpty()
                        ? ""
                        : " " + Words.capitalize(records.labels(wrong))
                                + (wrong.size() == 1 ? " is wrong." : " are wrong."));
    }

    private boolean differInLies() {
        return standing.stream().map(SavedCase::wrong).distinct().count() > 1;
    }

    /** A good lot could look just the same. */
    private boolean hasNoEvidence() {
        return bound("min") > 0
                && !standing.isEmpty()
                && records.used().stream().filter(Weighing::isTilted).count()
                        <= decision.problem().path("lies").asInt();
    }

    private String noEvidence() {
        return "That rests only on \"" + supposition() + "\": "
                + (records.used().stream().anyMatch(Weighing::isTilted)
                        ? "every tilt may be wrong"
                        : "no weighing tilted")
                + ", and --fakes 0-" + bound("max") + " allows that none is.";
    }

    private List<Integer> conflict() {
        return answer.path("conflict").valueStream().map(JsonNode::asInt).toList();
    }

    private String contradiction() {
        List<Integer> numbers = conflict();
        int lies = decision.problem().path("lies").asInt();
        String cause = numbers.isEmpty()
                ? "too many coins are known to be genuine"
                : lies > 0
                        ? "more than " + lies + " of " + records.labels(numbers) + " would have to be wrong"
                        : records.cannotBeTrue(numbers);
        return "Contradiction: if " + supposition() + ", " + cause
                + (records.restsOnOtherFacts(Set.of("Fakes", "Weighing")) ? ", given the problem's other facts." : ".");
    }

    @Override
    protected List<String> lead() {
        List<String> lead = new ArrayList<>(List.of(headline()));
        boolean ambiguous = decision.status().equals("ambiguous");
        if (standing.size() > 1 && (ambiguous || differInLies())) {
            standing.stream().limit(MOST_CASES).forEach(each -> lead.add("  " + each.inWords(records)));
            if (standing.size() > MOST_CASES) {
                lead.add("  and " + Words.count(standing.size() - MOST_CASES, "more case")
                        + ", whose candidates are in the JSON");
            }
        }
        if (answer.has("next")) {
            lead.add(
                    answer.path("next").isObject()
                            ? advice(answer.path("next"))
                            : decision.verdict().text());
        } else if (ambiguous && hasNoEvidence() && !records.weighings().isEmpty()) {
            lead.add(noEvidence());
        }
        lead.addAll(records.remarks());
        return lead;
    }

    private String advice(JsonNode next) {
        boolean hopeless = decision.proof().stream()
                .anyMatch(step -> step.type().equals("Floor")
                        && step.fact().path("hopeless").asBoolean());
        String promise = hopeless
                ? "That helps, but no weighings are sure to settle it: without a genuine coin, some candidates look the same."
                : promise(next.path("atLeast").asInt(), next.path("atMost").asInt());
        return "Next, weigh " + Words.runs(CoinJson.names(next.path("left"))) + " against "
                + Words.runs(CoinJson.names(next.path("right"))) + ". " + promise;
    }

    private static String promise(int atLeast, int atMost) {
        return switch (atMost) {
            case 0 ->
                "It takes at least " + Words.count(atLeast, "weighing")
                        + " to be sure, this one included. No whole strategy was found.";
            case 1 -> "That settles it.";
            default ->
                "At most " + atMost + " weighings settle it, this one included"
                        + (atMost == atLeast
                                ? ", and no strategy does better."
                                : ". A better strategy may exist, but none takes fewer than " + atLeast + ".");
        };
    }

    @Override
    public boolean answerFitsVerdict() {
        return decision.proof().stream()
                .filter(step -> step.type().equals("FalseCoins"))
                .allMatch(step -> step.fact().path("coins").equals(answer.path("coins"))
                        && step.fact().path("weight").equals(answer.path("weight")));
    }

    @Override
    public Markup draw(List<Step> steps) {
        Map<String, List<String>> byMark = new LinkedHashMap<>();
        for (String mark : List.of("false", "suspect", "genuine")) {
            byMark.put(
                    Words.capitalize(mark),
                    records.coins().stream()
                            .filter(coin ->
                                    answer.path("marks").path(coin).asText().equals(mark))
                            .toList());
        }
        Map<Integer, String> flags = new HashMap<>();
        conflict().forEach(number -> flags.put(number, "in the conflict"));
        standing.stream()
                .flatMap(each -> each.wrong().stream())
                .collect(Collectors.groupingBy(number -> number, Collectors.counting()))
                .forEach((number, cases) -> flags.put(number, cases == standing.size() ? "wrong" : "may be wrong"));
        return new BalancePictures(decision, byMark, flags).draw(steps);
    }

    @Override
    protected boolean isName(String subject) {
        return records.coins().contains(subject);
    }

    @Override
    protected Explanation whyThing(String subject) {
        return records.headed(whyCoins(subject));
    }

    private Explanation whyCoins(String subject) {
        Accusation asked = Accusation.read(subject, records);
        boolean only = asked.coins().isEmpty();
        List<Step> support = standing.stream()
                .filter(each -> each.allows(asked.coins(), only, asked.weight()))
                .map(SavedCase::step)
                .toList();
        return support.isEmpty()
                ? new FakesRefuter(decision, records, bound("min"), bound("max")).refute(asked)
                : decision.status().equals("identified")
                        ? whole()
                        : behind(
                                asked.inWords()
                                        + (support.size() == standing.size()
                                                        && asked.coins().stream()
                                                                .allMatch(coin -> answer.path("marks")
                                                                        .path(coin)
                                                                        .asText()
                                                                        .equals("false"))
                                                        && !only
                                                        && asked.weight() == Fake.EITHER
                                                ? " in every case that stands."
                                                : " in some of the candidates."),
                                support);
    }

    @Override
    protected Explanation whyNotThing(String subject, Rerun rerun) {
        return records.headed(new FakesRefuter(decision, records, bound("min"), bound("max"))
                .refute(Accusation.read(subject, records)));
    }
}
