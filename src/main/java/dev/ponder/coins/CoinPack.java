package dev.ponder.coins;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.advice.Advice;
import dev.ponder.advice.AdviceWanted;
import dev.ponder.advice.NoAdvice;
import dev.ponder.advice.Pan;
import dev.ponder.advice.Proposal;
import dev.ponder.advice.Tally;
import dev.ponder.decision.RuleRef;
import dev.ponder.engine.Derivation;
import dev.ponder.engine.Inquiry;
import dev.ponder.engine.Pack;
import dev.ponder.engine.Run;
import dev.ponder.engine.Sequel;
import dev.ponder.engine.Snapshot;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.json.Field;
import dev.ponder.rules.CompiledRules.Sameness;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Internal. Puts coins and weighings to the rules, and reads the answer off their verdict. */
public final class CoinPack implements Pack<CoinQuestion, CoinAdvice> {
    @Override
    public String name() {
        return "coins";
    }

    @Override
    public List<String> folders() {
        return List.of(name());
    }

    @Override
    public Sameness sameness() {
        return Sameness.KEYS;
    }

    @Override
    public List<Class<?>> vocabulary() {
        return List.of(
                Coins.class,
                Coin.class,
                Weighing.class,
                Genuine.class,
                Light.class,
                Heavy.class,
                Suspicion.class,
                Identified.class,
                Ambiguous.class,
                Contradiction.class,
                AdviceWanted.class,
                Tally.class,
                Pan.class,
                Proposal.class,
                Advice.class,
                NoAdvice.class,
                Fake.class,
                Result.class,
                Weight.class,
                Mark.class);
    }

    @Override
    public CoinQuestion readProblem(Field json) {
        return CoinJson.read(json);
    }

    @Override
    public List<JsonNode> factsOf(CoinQuestion question) {
        return question.problem().facts();
    }

    @Override
    public Derivation reason(CoinQuestion question, Inquiry inquiry) {
        CoinProblem problem = question.problem();
        Derivation verdict = inquiry.run(givens(new Coins(problem.coins(), problem.fake()), problem.weighings())
                .andThen(run -> {
                    if (question.advise()) {
                        run.given(new AdviceWanted(), () -> "The question is what to weigh next.");
                    }
                }));
        return verdict.fact() instanceof Contradiction ? new Conflict(problem, inquiry).narrow(verdict) : verdict;
    }

    static Consumer<Run> givens(Coins coins, List<Weighing> weighings) {
        return run -> {
            Derivation all = run.given(coins, () -> sentence(coins));
            coins.names().forEach(name -> run.givenAsPartOf(all, new Coin(name)));
            weighings.forEach(weighing -> run.given(weighing, weighing::sentence));
        };
    }

    private static String sentence(Coins coins) {
        String weight = coins.fake() == Fake.EITHER ? "light or heavy" : Words.label(coins.fake());
        return "Exactly one of " + Words.names(coins.names()) + " is false, and it is " + weight + ".";
    }

    @Override
    public CoinAdvice answer(CoinQuestion question, Derivation last) {
        CoinAdvice advice = new CoinAdvice(
                answer(question.problem(), last.verdict()),
                last.fact() instanceof Advice next
                        ? Optional.of(new CoinAdvice.Next(next.left(), next.right(), next.atMost()))
                        : Optional.empty());
        if (question.advise() && advice.isOpen() && !(last.fact() instanceof Sequel)) {
            throw new RuleFailureException(
                    "the rules came to rest without advice; expected those of coins/weigh-next.drl to propose a weighing and choose it");
        }
        return advice;
    }

    private static CoinAnswer answer(CoinProblem problem, Derivation verdict) {
        verdict.premises().forEach(mark -> requireKnownCoin(mark, problem));
        if (verdict.fact() instanceof Contradiction) {
            return new CoinAnswer.Contradiction(verdict.givensOfType(Weighing.class).stream()
                    .map(Weighing::number)
                    .toList());
        }
        Map<String, Mark> marks = marks(problem, verdict);
        if (verdict.fact() instanceof Identified identified) {
            return new CoinAnswer.Identified(identified.coin(), identified.weight(), candidates(marks), marks);
        }
        if (verdict.fact() instanceof Ambiguous) {
            return new CoinAnswer.Ambiguous(candidates(marks), marks);
        }
        throw verdict.unexpected("Identified, Ambiguous or Contradiction");
    }

    /** A misspelt name in one of the problem's own facts is the problem's fault; any other is the rule's. */
    private static void requireKnownCoin(Derivation mark, CoinProblem problem) {
        RuleRef rule = mark.rule();
        if (rule == null
                || !(mark.fact() instanceof Genuine genuine)
                || problem.coins().contains(genuine.coin())) {
            return;
        }
        String message = rule.describe() + " marked the unknown coin " + Words.quote(String.valueOf(genuine.coin()))
                + "; expected one of " + Words.choices(problem.coins());
        boolean fromProblem = mark.premises().stream()
                .anyMatch(premise -> premise.rule() == null && premise.fact() instanceof Snapshot);
        throw fromProblem
                ? new BadInputException(message, "/facts")
                : new RuleFailureException(message, rule.describe() + " marked an unknown coin", null);
    }

    /** Copies out the marks that the verdict cites. */
    private static Map<String, Mark> marks(CoinProblem problem, Derivation verdict) {
        Map<String, Mark> marks = new LinkedHashMap<>();
        problem.coins().forEach(coin -> marks.put(coin, Mark.UNKNOWN));
        for (Suspicion suspicion : verdict.premisesOfType(Suspicion.class)) {
            // A suspect has both marks only if the rule that would clear it is turned off.
            Mark weight = Mark.of(suspicion.weight());
            marks.computeIfPresent(suspicion.coin(), (coin, mark) -> mark == Mark.UNKNOWN ? weight : Mark.UNKNOWN);
        }
        verdict.premisesOfType(Genuine.class).forEach(genuine -> marks.replace(genuine.coin(), Mark.GENUINE));
        return Collections.unmodifiableMap(marks);
    }

    private static List<Candidate> candidates(Map<String, Mark> marks) {
        List<Candidate> candidates = new ArrayList<>();
        marks.forEach((coin, mark) -> {
            for (Weight weight : Weight.values()) {
                if (mark == Mark.UNKNOWN || mark == Mark.of(weight)) {
                    candidates.add(new Candidate(coin, weight));
                }
            }
        });
        return List.copyOf(candidates);
    }

    @Override
    public ObjectNode writeProblem(CoinQuestion question) {
        return CoinJson.write(question);
    }

    @Override
    public ObjectNode writeAnswer(CoinQuestion question, CoinAdvice advice) {
        return CoinJson.write(advice, question.advise());
    }
}
