package dev.ponder.internal.packs.fakes;

import dev.ponder.coins.Ambiguous;
import dev.ponder.coins.Contradiction;
import dev.ponder.coins.Weight;
import dev.ponder.engine.Sequel;
import dev.ponder.error.RuleFailureException;
import dev.ponder.fakes.AllGenuine;
import dev.ponder.fakes.FakesAnswer;
import dev.ponder.fakes.FakesAnswer.Status;
import dev.ponder.fakes.FakesProblem;
import dev.ponder.fakes.FalseCoins;
import dev.ponder.fakes.Find;
import dev.ponder.internal.packs.coins.LabRecords;
import dev.ponder.internal.packs.fakes.advice.NextWeighing;
import dev.ponder.internal.packs.fakes.cases.Standing;
import dev.ponder.internal.packs.fakes.cases.Stands;
import dev.ponder.internal.run.Derivation;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Reads the answer off the cases that stand. */
final class AnswerReader {
    private AnswerReader() {}

    static FakesAnswer read(FakesPack.Question question, Derivation last) {
        FakesProblem problem = question.problem();
        Derivation verdict = last.verdict();
        Derivation.ancestryOf(List.of(verdict)).forEach(step -> LabRecords.requireKnownCoin(step, problem.coins()));
        Status status = verdict.fact() instanceof FalseCoins || verdict.fact() instanceof AllGenuine
                ? Status.IDENTIFIED
                : verdict.fact() instanceof Ambiguous ? Status.AMBIGUOUS : Status.CONTRADICTION;
        Standing standing = new Standing(
                verdict.premisesOfType(Stands.class).stream().map(Stands::about).toList());
        if ((standing.cases() == 0) != verdict.fact() instanceof Contradiction) {
            throw verdict.unexpected("one of fakes/verdict.drl, which rest on the cases");
        }
        List<FakesAnswer.Candidate> candidates = candidatesIn(standing, problem);
        boolean open = status == Status.AMBIGUOUS || (problem.find() == Find.WEIGHT && candidates.size() > 1);
        if (question.advise() && open && !(last.fact() instanceof Sequel)) {
            throw new RuleFailureException(
                    "the rules came to rest without advice; expected those of fakes/weigh-next.drl to give some");
        }
        Optional<FakesAnswer.Next> next = last.fact() instanceof NextWeighing advice
                ? Optional.of(new FakesAnswer.Next(
                        advice.left(),
                        advice.right(),
                        advice.atLeast(),
                        advice.atMost() == null ? OptionalInt.empty() : OptionalInt.of(advice.atMost())))
                : Optional.empty();
        return status == Status.CONTRADICTION
                ? new FakesAnswer(status, candidates, Map.of(), LabRecords.weighingsBehind(verdict), next)
                : new FakesAnswer(status, candidates, marks(standing, problem), List.of(), next);
    }

    static List<FakesAnswer.Candidate> candidatesIn(Standing standing, FakesProblem problem) {
        return standing.truths().stream()
                .map(truth -> new FakesAnswer.Candidate(
                        IntStream.of(truth.coins())
                                .mapToObj(problem.coins().coins()::get)
                                .toList(),
                        truth.sign() == 0 ? null : truth.sign() < 0 ? Weight.LIGHT : Weight.HEAVY,
                        truth.wrong()))
                .toList();
    }

    private static Map<String, FakesAnswer.Mark> marks(Standing standing, FakesProblem problem) {
        Map<String, FakesAnswer.Mark> marks = new LinkedHashMap<>();
        problem.coins().coins().forEach(coin -> marks.put(coin, FakesAnswer.Mark.GENUINE));
        standing.suspects().forEach(coin -> marks.put(coin, FakesAnswer.Mark.SUSPECT));
        standing.sure().forEach(coin -> marks.put(coin, FakesAnswer.Mark.FALSE));
        return Collections.unmodifiableMap(marks);
    }
}
