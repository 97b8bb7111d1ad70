package dev.ponder.internal.packs.fakes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.advice.AdviceWanted;
import dev.ponder.advice.NoAdvice;
import dev.ponder.coins.Ambiguous;
import dev.ponder.coins.Coin;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Contradiction;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Genuine;
import dev.ponder.coins.Mark;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.fakes.AllGenuine;
import dev.ponder.fakes.Fakes;
import dev.ponder.fakes.FakesAnswer;
import dev.ponder.fakes.FakesAnswer.Status;
import dev.ponder.fakes.FakesProblem;
import dev.ponder.fakes.FalseCoins;
import dev.ponder.fakes.Find;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.pack.Explainer;
import dev.ponder.internal.pack.Pack;
import dev.ponder.internal.pack.Samples;
import dev.ponder.internal.pack.Solution;
import dev.ponder.internal.packs.coins.LabRecords;
import dev.ponder.internal.packs.coins.LabReport;
import dev.ponder.internal.packs.fakes.advice.Floor;
import dev.ponder.internal.packs.fakes.advice.NextWeighing;
import dev.ponder.internal.packs.fakes.cases.Case;
import dev.ponder.internal.packs.fakes.cases.RuledOut;
import dev.ponder.internal.packs.fakes.cases.Standing;
import dev.ponder.internal.packs.fakes.cases.Stands;
import dev.ponder.internal.packs.fakes.check.FakesCheck;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.ProblemRunner;
import dev.ponder.internal.text.Words;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Puts a problem of several false coins, none, or a lying scale to the rules. */
public final class FakesPack implements Pack<FakesPack.Question, FakesPack.Reply> {
    public static final FakesPack INSTANCE = new FakesPack();

    private static final List<Class<?>> FACTS = Stream.<List<Class<?>>>of(
                    List.of(Fakes.class, Coin.class, Genuine.class),
                    LabRecords.FACTS,
                    List.of(
                            FalseCoins.class,
                            AllGenuine.class,
                            Ambiguous.class,
                            Contradiction.class,
                            AdviceWanted.class),
                    List.of(Case.class, Stands.class, RuledOut.class, Floor.class, NextWeighing.class),
                    List.of(Fake.class, Find.class, Mark.class))
            .flatMap(List::stream)
            .toList();
    private static final PackSpec SPEC =
            new PackSpec("fakes", List.of("fakes", LabRecords.FOLDER), PackSpec.Sameness.KEYS, FACTS);

    /** Each case reads the weighings that it has in hand, and there are fewer cases than this for each candidate and weighing. */
    private static final long FIRINGS_A_PAIR = 20;

    /** The search for a strategy ends itself before this. */
    private static final long FIRINGS_FOR_ADVICE = 2_000_000;

    /** A problem, and whether it asks what to weigh next. */
    public record Question(FakesProblem problem, boolean advise) {}

    public record Reply(FakesAnswer answer, boolean noWeighingHelps, LabReport records) {}

    private FakesPack() {}

    public static Solution<FakesAnswer> decide(Decider rules, FakesProblem problem, boolean advise) {
        return rules.decide(INSTANCE, new Question(problem, advise)).map(Reply::answer);
    }

    @Override
    public PackSpec spec() {
        return SPEC;
    }

    @Override
    public Question readProblem(Field json) {
        return FakesJson.read(json);
    }

    @Override
    public List<JsonNode> factsOf(Question question) {
        return question.problem().coins().facts();
    }

    /**
     * For a door that turns to this pack by itself. Rules that were written for {@code coins} may count on one false coin, so this
     * pack does not take them, and nor may it leave them out unasked. The shipped folder comes first.
     */
    public static void requireNoRulesLeftBehind(List<RuleFolder> folders) {
        List<RuleFolder> usersFolders = folders.subList(1, folders.size());
        if (usersFolders.stream().noneMatch(folder -> folder.hasSubfolder(SPEC.name()))) {
            usersFolders.stream()
                    .flatMap(folder -> folder.files().stream())
                    .filter(file -> file.folder().equals("coins") && !ShippedHashes.has(file))
                    .findFirst()
                    .ifPresent(file -> {
                        throw new BadInputException(file.path()
                                + " is for exactly one false coin, and would be left out with these options; expected it in the subfolder "
                                + LabRecords.FOLDER
                                + ", which serves both packs, or a subfolder fakes beside coins, even an empty one");
                    });
        }
    }

    /** Returns how many candidates there are before any weighing, and refuses too many. */
    public static long countCandidates(FakesProblem problem) {
        CoinProblem coins = problem.coins();
        return FakesLimits.check(
                coins.coins().size() - problem.genuine().size(),
                problem.min(),
                problem.max(),
                coins.fake() == Fake.EITHER ? 2 : 1,
                problem.lies(),
                coins.weighings().size());
    }

    private static Fakes given(FakesProblem problem) {
        return new Fakes(
                problem.coins().coins(),
                problem.min(),
                problem.max(),
                problem.coins().fake(),
                problem.lies(),
                problem.genuine(),
                problem.find());
    }

    /** Returns every way that things could be before any weighing. */
    public static List<FakesAnswer.Candidate> everyCandidate(FakesProblem problem) {
        countCandidates(problem);
        return AnswerReader.candidatesIn(
                new Standing(Stream.of(Case.of(given(problem)))
                        .filter(Case::isPossible)
                        .toList()),
                problem);
    }

    @Override
    public Derivation reason(Question question, ProblemRunner runner) {
        long candidates = countCandidates(question.problem());
        Fakes fakes = given(question.problem());
        return new LabRecords(question.problem().coins(), runner)
                .decide(
                        (run, weighings) -> {
                            run.counter()
                                    .allow(FIRINGS_A_PAIR * candidates * weighings.size()
                                            + (question.advise() ? FIRINGS_FOR_ADVICE : 0));
                            Derivation all = run.given(fakes, () -> sentence(fakes));
                            run.givenAsPartOf(all, Case.of(fakes));
                            fakes.names().forEach(name -> run.givenAsPartOf(all, new Coin(name)));
                            fakes.genuine().forEach(name -> run.givenAsPartOf(all, new Genuine(name)));
                            weighings.forEach(weighing -> LabRecords.give(run, weighing));
                            if (question.advise()) {
                                run.given(
                                        new AdviceWanted(),
                                        () -> "The question is what to weigh next, to find "
                                                + (fakes.find() == Find.NAME
                                                        ? "which coins are false."
                                                        : "the false coins and their weight."));
                            }
                        },
                        (verdict, weighings) -> verdict);
    }

    private static String sentence(Fakes fakes) {
        String weight = fakes.fake() == Fake.EITHER ? "light or heavy" : Words.label(fakes.fake());
        return Words.capitalize(FakesExplainer.howMany(fakes.min(), fakes.max())) + " of " + Words.names(fakes.names())
                + (fakes.max() == 0
                        ? " is false."
                        : fakes.max() == 1
                                ? " is false, and it is " + weight + "."
                                : " are false, and they are all " + weight.replace("or", "or all") + ".")
                + (fakes.genuine().isEmpty()
                        ? ""
                        : " " + Words.names(fakes.genuine()) + (fakes.genuine().size() == 1 ? " is" : " are")
                                + " known to be genuine.")
                + (fakes.lies() == 0 ? "" : " At most " + Words.count(fakes.lies(), "result") + " may be wrong.");
    }

    @Override
    public Reply answer(Question question, Derivation last, RuleSet rules) {
        return new Reply(
                AnswerReader.read(question, last),
                last.fact() instanceof NoAdvice,
                new LabReport(question.problem().coins(), last.verdict(), rules));
    }

    /** Each case is told to its end before the next begins. Any other step stays just after the last case that it rests on. */
    @Override
    public List<Derivation> arrange(List<Derivation> steps) {
        Map<Derivation, int[]> places = new HashMap<>();
        for (Derivation step : steps) {
            places.put(
                    step,
                    step.fact() instanceof Case each
                            ? Stream.of(each.name().split("\\."))
                                    .mapToInt(Integer::parseInt)
                                    .toArray()
                            : step.premises().stream()
                                    .map(places::get)
                                    .max(Arrays::compare)
                                    .orElse(new int[] {0}));
        }
        return steps.stream()
                .sorted(Comparator.comparing(places::get, Arrays::compare))
                .toList();
    }

    @Override
    public ObjectNode writeProblem(Question question) {
        return FakesJson.write(question);
    }

    @Override
    public ObjectNode writeAnswer(Question question, Reply reply) {
        return reply.records().addTo(FakesJson.write(reply.answer(), reply.noWeighingHelps()));
    }

    @Override
    public List<String> statuses() {
        return Stream.of(Status.values()).map(Words::label).toList();
    }

    @Override
    public void check(ProofAudit audit) {
        new FakesCheck(audit).run();
    }

    @Override
    public Explainer explainer(Decision decision) {
        return new FakesExplainer(decision);
    }

    @Override
    public Optional<Samples> samples() {
        return Optional.of(new Samples(500, RandomFakes::next));
    }
}
