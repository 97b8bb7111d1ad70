package dev.ponder.internal.packs.coins;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinAdvice;
import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.Mark;
import dev.ponder.coins.Weighing;
import dev.ponder.coins.Weight;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.render.Markup;
import dev.ponder.internal.render.ProofIndex;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a coin decision. A question is about a coin ({@code K}), or a coin with a weight ({@code L:heavy}). */
final class CoinExplainer extends Explainer {
    private static final Pattern WEIGHTED = Pattern.compile("(?is)(.*)[:\uff1a]\\s*(light|heavy)\\s*");

    private static final String NO_EVIDENCE =
            "That rests only on \"exactly one is false\": no weighing tilted, and --fakes 0-1 allows that none is.";

    private final CoinAdvice advice;
    private final CoinAnswer answer;
    private final SavedRecords records;

    CoinExplainer(Decision decision) {
        super(decision);
        this.advice = CoinJson.readAnswer(decision.answer());
        this.answer = advice.answer();
        this.records = new SavedRecords(decision);
    }

    @Override
    public String headline() {
        return records.lot()
                + verdict()
                + (answer instanceof CoinAnswer.Identified && hasNoEvidence() ? " " + NO_EVIDENCE : "");
    }

    /** A good lot would look just the same. */
    private boolean hasNoEvidence() {
        return !answer.candidates().isEmpty() && records.used().stream().allMatch(Weighing::isBalanced);
    }

    String verdict() {
        if (answer instanceof CoinAnswer.Identified found) {
            return found.coin() + " is the counterfeit coin"
                    + (found.weight() == Mark.UNKNOWN
                            ? ", but whether it is light or heavy is unknown."
                            : " and it is " + Words.label(found.weight()) + ".");
        }
        return answer instanceof CoinAnswer.Ambiguous several
                ? ambiguous(several)
                : contradiction(((CoinAnswer.Contradiction) answer).conflict());
    }

    /** Names every candidate, however many: this is the answer, not a summary of it. Runs keep advice in sight. */
    private String ambiguous(CoinAnswer.Ambiguous several) {
        Map<Mark, List<String>> byMark = new LinkedHashMap<>();
        several.marks()
                .forEach((coin, mark) ->
                        byMark.computeIfAbsent(mark, any -> new ArrayList<>()).add(coin));
        byMark.remove(Mark.GENUINE);
        List<String> groups = new ArrayList<>();
        byMark.forEach(
                (mark, coins) -> groups.add((decision.answer().has("next") ? Words.runs(coins) : Words.allNames(coins))
                        + " (" + weightIfFalse(mark) + ")"));
        return "Ambiguous: the counterfeit coin is one of " + Words.or(groups) + ".";
    }

    private static String weightIfFalse(Mark mark) {
        return mark == Mark.UNKNOWN ? "light or heavy" : Words.label(mark);
    }

    private String contradiction(List<Integer> numbers) {
        String conflict =
                numbers.isEmpty() ? "every coin is genuine before any weighing" : records.cannotBeTrue(numbers);
        boolean otherFacts = records.restsOnOtherFacts(Set.of("Coins", "Weighing"));
        return "Contradiction: " + conflict + (otherFacts ? ", given the problem's other facts." : ".");
    }

    @Override
    protected List<String> lead() {
        List<String> lead = new ArrayList<>(answerAndAdvice());
        if (answer instanceof CoinAnswer.Ambiguous
                && hasNoEvidence()
                && !records.weighings().isEmpty()
                && !decision.answer().has("next")) {
            lead.add(NO_EVIDENCE);
        }
        lead.addAll(records.remarks());
        return lead;
    }

    private List<String> answerAndAdvice() {
        CoinAdvice.Next next = advice.next().orElse(null);
        if (next == null) {
            return decision.answer().has("next")
                    ? List.of(headline(), decision.verdict().text())
                    : super.lead();
        }
        String pans = "Next, weigh " + Words.runs(next.left()) + " against " + Words.runs(next.right());
        String most = "At most " + next.atMost() + " weighings settle it, this one included.";
        return List.of(headline(), pans + ". " + (next.atMost() == 1 ? "That settles it." : most));
    }

    @Override
    public boolean answerFitsVerdict() {
        Step verdict = decision.proof().stream()
                .filter(step ->
                        step.type().equals("Identified") && decision.answer().has("next"))
                .findFirst()
                .orElse(decision.verdict());
        return Stream.of("coin", "weight")
                .allMatch(field ->
                        verdict.fact().path(field).equals(decision.answer().path(field)));
    }

    @Override
    public Markup draw(List<Step> steps) {
        Map<String, List<String>> byMark = new LinkedHashMap<>();
        String condition = answer instanceof CoinAnswer.Identified ? "False, and " : "If false, ";
        for (Mark mark : List.of(Mark.LIGHT, Mark.HEAVY, Mark.UNKNOWN, Mark.GENUINE)) {
            byMark.put(
                    mark == Mark.GENUINE ? BalancePictures.GENUINE : condition + weightIfFalse(mark),
                    answer.marks().keySet().stream()
                            .filter(coin -> answer.marks().get(coin) == mark)
                            .toList());
        }
        Map<Integer, String> flags = new HashMap<>();
        if (answer instanceof CoinAnswer.Contradiction found) {
            found.conflict().forEach(number -> flags.put(number, "in the conflict"));
        }
        return new BalancePictures(decision, byMark, flags).draw(steps);
    }

    @Override
    protected boolean isName(String subject) {
        return records.coins().contains(subject);
    }

    /** Returns a coin at one weight, or at both. */
    private List<Candidate> candidatesIn(String subject) {
        Matcher weighted = WEIGHTED.matcher(subject);
        boolean one = !isName(subject) && weighted.matches();
        String name = one ? weighted.group(1) : subject;
        Optional<String> coin = records.coinNamed(name);
        if (coin.isEmpty()) {
            throw new BadInputException("there is no coin " + quote(name) + "; "
                    + (name.contains(":")
                            ? "expected a coin, COIN:light, COIN:heavy or step:N"
                            : Spelling.hint(name, records.coins())));
        }
        return (one ? Stream.of(CoinJson.weight(weighted.group(2))) : Stream.of(Weight.values()))
                .map(weight -> new Candidate(coin.get(), weight))
                .toList();
    }

    @Override
    protected Explanation whyThing(String subject) {
        return records.headed(whyCoins(subject));
    }

    private Explanation whyCoins(String subject) {
        List<Candidate> asked = candidatesIn(subject);
        List<Candidate> standing =
                asked.stream().filter(answer.candidates()::contains).toList();
        String coin = asked.get(0).coin();
        CoinRefuter steps = new CoinRefuter(decision);
        if (standing.isEmpty()) {
            String cleared = answer instanceof CoinAnswer.Contradiction
                    ? " is cleared, but so is every other coin: the weighings conflict."
                    : " is genuine.";
            List<Step> genuine = steps.marking(coin, Mark.GENUINE).stream().toList();
            // Asked why a coin is what it is not, the useful reply is why it is not.
            return asked.size() == 1 ? whyNot(asked) : behind(coin + cleared, genuine);
        }
        List<Step> marks = standing.stream()
                .flatMap(each -> steps.marking(coin, each.weight()).stream())
                .toList();
        String known = marks.size() == 1
                ? ", and if it is, it is " + Words.label(standing.get(0).weight()) + "."
                : ", light or heavy: no step tells anything about it.";
        return answer instanceof CoinAnswer.Identified
                ? whole()
                : behind(coin + " may be the counterfeit coin" + known, marks);
    }

    @Override
    protected Explanation whyNotThing(String subject, Rerun rerun) {
        return records.headed(whyNot(candidatesIn(subject)));
    }

    Explanation whyNot(List<Candidate> asked) {
        List<String> lead = new ArrayList<>();
        List<Step> conclusions = new ArrayList<>();
        for (Candidate each : asked) {
            if (answer.candidates().contains(each)) {
                lead.add(each.coin() + " " + Words.label(each.weight()) + " still stands: nothing rules it out"
                        + (answer.candidates().size() == 1 ? ", and it is the answer." : "."));
            } else {
                new CoinRefuter(decision).refute(each, lead).ifPresent(conclusions::add);
            }
        }
        return new Explanation(decision, lead, new ProofIndex(decision).behind(conclusions));
    }
}
