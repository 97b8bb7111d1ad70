package dev.ponder.internal.packs.coins;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.advice.Advice;
import dev.ponder.advice.AdviceWanted;
import dev.ponder.advice.NoAdvice;
import dev.ponder.advice.Pan;
import dev.ponder.advice.Proposal;
import dev.ponder.advice.Tally;
import dev.ponder.coins.Ambiguous;
import dev.ponder.coins.Candidate;
import dev.ponder.coins.Coin;
import dev.ponder.coins.CoinAdvice;
import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Coins;
import dev.ponder.coins.Contradiction;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Genuine;
import dev.ponder.coins.Heavy;
import dev.ponder.coins.Identified;
import dev.ponder.coins.Light;
import dev.ponder.coins.Mark;
import dev.ponder.coins.Suspicion;
import dev.ponder.coins.Weighing;
import dev.ponder.coins.Weight;
import dev.ponder.decision.Decision;
import dev.ponder.engine.Sequel;
import dev.ponder.error.RuleFailureException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Pack;
import dev.ponder.internal.pack.Samples;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.coins.check.CoinCheck;
import dev.ponder.internal.run.CustomRules;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.ProblemRunner;
import dev.ponder.internal.run.Run;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Puts coins and weighings to the rules, and reads the answer off their verdict. */
public final class CoinPack implements Pack<CoinPack.Question, CoinPack.Reply> {
    public static final CoinPack INSTANCE = new CoinPack();

    /** These facts are there only for custom rules. The shipped ones make do with a fact for each set of coins. */
    private static final List<Class<?>> BY_COIN = List.of(Coin.class, Genuine.class, Light.class, Heavy.class);

    private static final List<Class<?>> FACTS = Stream.<List<Class<?>>>of(
                    List.of(Coins.class),
                    BY_COIN,
                    LabRecords.FACTS,
                    List.of(Suspicion.class, Identified.class, Ambiguous.class, Contradiction.class),
                    List.of(AdviceWanted.class, Tally.class, Pan.class, Proposal.class, Advice.class, NoAdvice.class),
                    List.of(Fake.class, Weight.class, Mark.class))
            .flatMap(List::stream)
            .toList();
    private static final String SHEET = "markSheet";
    private static final String TURN = "Turn to the next weighing";
    private static final PackSpec SPEC =
            new PackSpec("coins", List.of("coins", LabRecords.FOLDER), PackSpec.Sameness.KEYS, FACTS).supplying(SHEET);

    /** A problem, and whether it asks what to weigh next. */
    public record Question(CoinProblem problem, boolean advise) {}

    public record Reply(CoinAdvice advice, LabReport records) {}

    /** How the shipped rules take the weighings, unless a custom rule needs them in turn. */
    enum Reading {
        AT_ONCE,
        AT_ONCE_UNLESS_VOID,
        IN_TURN
    }

    private CoinPack() {}

    public static Solution<CoinAnswer> decide(Decider rules, CoinProblem problem) {
        return rules.decide(INSTANCE, new Question(problem, false))
                .map(reply -> reply.advice().answer());
    }

    public static Solution<CoinAdvice> advise(Decider rules, CoinProblem problem) {
        return rules.decide(INSTANCE, new Question(problem, true)).map(Reply::advice);
    }

    /** Returns the answer in a sentence, for where "exactly one is false" is beyond question. */
    public static String plainAnswer(Decision decision) {
        return new CoinExplainer(decision).verdict();
    }

    @Override
    public PackSpec spec() {
        return SPEC;
    }

    @Override
    public Question readProblem(Field json) {
        Stream.of("fakes", "lies", "genuine", "find")
                .map(json::get)
                .filter(Field::isPresent)
                .forEach(field -> {
                    throw field.error(
                            "is no field of this pack, which takes exactly one coin to be false; expected the pack fakes");
                });
        return CoinJson.read(json.only(CoinJson.FIELDS));
    }

    @Override
    public List<JsonNode> factsOf(Question question) {
        return question.problem().facts();
    }

    @Override
    public Derivation reason(Question question, ProblemRunner runner) {
        CoinProblem problem = question.problem();
        return new LabRecords(problem, runner)
                .decide(
                        (run, weighings) -> {
                            Reading reading =
                                    problem.voidings().isEmpty() ? Reading.AT_ONCE : Reading.AT_ONCE_UNLESS_VOID;
                            givens(new Coins(problem.coins(), problem.fake()), weighings, reading)
                                    .accept(run);
                            if (question.advise()) {
                                run.given(new AdviceWanted(), () -> "The question is what to weigh next.");
                            }
                        },
                        (verdict, weighings) -> verdict.fact() instanceof Contradiction
                                ? new ConflictNarrower(problem, runner).narrow(verdict, weighings)
                                : verdict);
    }

    /** Puts in the coins and some weighings. Each fact goes only where some rule could match it. */
    static Consumer<Run> givens(Coins coins, List<Weighing> weighings, Reading reading) {
        return run -> {
            Derivation all = run.given(coins, () -> sentence(coins));
            CustomRules custom = run.customRules();
            if (custom.seeAnyOf(BY_COIN) || custom.change(Weighing.class) || custom.displace(TURN)) {
                run.session().global(SHEET, new MarksByCoin(NameList.of(coins.names()), run.session()));
                coins.names().forEach(name -> run.givenAsPartOf(all, new Coin(name)));
                weighings.forEach(weighing -> LabRecords.give(run, weighing));
                return;
            }
            run.session().global(SHEET, new MarksInSets(coins.names(), reading == Reading.IN_TURN));
            run.counter().countItems(coins.names().size());
            if (reading == Reading.IN_TURN) {
                weighings.forEach(weighing -> LabRecords.give(run, weighing));
                return;
            }
            boolean matched = reading == Reading.AT_ONCE_UNLESS_VOID || custom.seeAnyOf(List.of(Weighing.class));
            for (Weighing weighing : weighings) {
                run.givenInTurn(weighing, () -> LabRecords.sentence(weighing));
                if (matched) {
                    run.session().insert(weighing);
                }
            }
        };
    }

    private static String sentence(Coins coins) {
        String weight = coins.fake() == Fake.EITHER ? "light or heavy" : Words.label(coins.fake());
        return "Exactly one of " + Words.names(coins.names()) + " is false, and it is " + weight + ".";
    }

    @Override
    public Reply answer(Question question, Derivation last, RuleSet rules) {
        CoinAdvice advice = new CoinAdvice(
                answer(question.problem(), last.verdict()),
                last.fact() instanceof Advice next
                        ? Optional.of(new CoinAdvice.Next(next.left(), next.right(), next.atMost()))
                        : Optional.empty());
        if (question.advise() && advice.isOpen() && !(last.fact() instanceof Sequel)) {
            throw new RuleFailureException(
                    "the rules came to rest without advice; expected those of coins/weigh-next.drl to propose a weighing and choose it");
        }
        return new Reply(advice, new LabReport(question.problem(), last.verdict(), rules));
    }

    private static CoinAnswer answer(CoinProblem problem, Derivation verdict) {
        verdict.premises().forEach(mark -> LabRecords.requireKnownCoin(mark, problem));
        if (verdict.fact() instanceof Contradiction) {
            return new CoinAnswer.Contradiction(LabRecords.weighingsBehind(verdict));
        }
        MarkMap marks = new MarkMap(problem.coins(), verdict);
        if (verdict.fact() instanceof Identified identified) {
            return new CoinAnswer.Identified(identified.coin(), identified.weight(), marks.candidates(), marks);
        }
        if (verdict.fact() instanceof Ambiguous) {
            return new CoinAnswer.Ambiguous(marks.candidates(), marks);
        }
        throw verdict.unexpected("Identified, Ambiguous or Contradiction");
    }

    @Override
    public ObjectNode writeProblem(Question question) {
        return CoinJson.write(question);
    }

    @Override
    public ObjectNode writeAnswer(Question question, Reply reply) {
        return reply.records().addTo(CoinJson.write(reply.advice(), question.advise()));
    }

    @Override
    public List<String> statuses() {
        return List.of("identified", "ambiguous", "contradiction");
    }

    @Override
    public void check(ProofAudit audit) {
        new CoinCheck(audit).run();
    }

    @Override
    public Explainer explainer(Decision decision) {
        return new CoinExplainer(decision);
    }

    @Override
    public Optional<Samples> samples() {
        return Optional.of(new Samples(2_000, RandomCoins::next));
    }

    /** A sample brings no facts, so even a chain through the user's own types must keep every possible coin. */
    @Override
    public Optional<Explanation> faultInSample(Decision decision) {
        ProofAudit audit = new ProofAudit(decision, new Budget(Limits.DEFAULT));
        return new CoinCheck(audit).lostWorld().map(lost -> {
            List<Candidate> doubted = List.of(new Candidate(lost.coin(), CoinJson.weight(lost.weight())));
            String fault = lost + " agrees with every weighing, but the rules rule it out";
            return new Explanation(
                    decision,
                    List.of(fault),
                    new CoinExplainer(decision).whyNot(doubted).steps());
        });
    }
}
