package dev.ponder.app.scheme;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weight;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.fakes.FakesAnswer.Candidate;
import dev.ponder.fakes.FakesProblem;
import dev.ponder.fakes.Find;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.packs.coins.notation.TypedProblem;
import dev.ponder.internal.packs.fakes.FakesPack;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts each case of a scheme to the rules, with every way in which the scale could lie about it, until two look the same. */
public final class SchemeCheck implements Report {
    private final Scheme scheme;
    private final List<Candidate> cases;
    private final Map<List<Result>, Candidate> table = new LinkedHashMap<>();
    private @Nullable Clash clash;

    private record Clash(Candidate one, Candidate other, List<Result> results) {}

    public SchemeCheck(Scheme scheme, Decider rules) {
        this.scheme = scheme;
        CoinLimits.SCHEME_COINS.check(scheme.plan().coins().size());
        this.cases = FakesPack.everyCandidate(scheme.question()
                .withCoins(CoinProblem.builder()
                        .coins(scheme.plan().coins())
                        .fake(scheme.plan().fake())
                        .build()));
        if (cases.isEmpty()) {
            throw new BadInputException(
                    "too many coins are known to be genuine, so there is no case to try; expected fewer, or fewer false ones");
        }
        CoinLimits.SCHEME_SERIES.check(
                (long) cases.size() * scheme.seriesFor(cases.get(0)).size());
        for (Candidate each : cases) {
            for (List<Result> results : scheme.seriesFor(each)) {
                Candidate truth = showing(each, results);
                List<Candidate> left = scheme.decide(results, rules);
                if (!left.contains(truth) || left.stream().anyMatch(other -> differ(truth, other))) {
                    clash = new Clash(truth, twinOf(truth, left, results), results);
                    requireListIfItMatters(clash);
                    return;
                }
                table.put(results, truth);
            }
        }
    }

    private void requireListIfItMatters(Clash found) {
        Stream.concat(found.one.coins().stream(), found.other.coins().stream())
                .filter(coin -> scheme.coinsAssumed()
                        && !found.results.isEmpty()
                        && scheme.plan().weighings().stream()
                                .noneMatch(weighing -> weighing.onScale().contains(coin)))
                .findFirst()
                .ifPresent(coin -> {
                    throw TypedProblem.listNeeded("the scheme never weighs " + coin, TypedProblem.OPTION_OR_LINE);
                });
    }

    private boolean differ(Candidate one, Candidate other) {
        return !one.coins().equals(other.coins())
                || (scheme.question().find() == Find.WEIGHT && one.weight() != other.weight());
    }

    /** Returns a candidate with the lies that it takes to give some results. */
    private Candidate showing(Candidate candidate, List<Result> results) {
        List<Result> honest = scheme.resultsFor(candidate);
        return new Candidate(
                candidate.coins(),
                candidate.weight(),
                IntStream.rangeClosed(1, results.size())
                        .filter(number -> honest.get(number - 1) != results.get(number - 1))
                        .boxed()
                        .toList());
    }

    /** Custom rules may be too weak or too bold, and the scheme is not to be blamed for that. */
    private Candidate twinOf(Candidate truth, List<Candidate> left, List<Result> results) {
        return left.stream()
                .filter(other -> differ(truth, other) && showing(other, results).equals(other))
                .findFirst()
                .orElseThrow(() -> new RuleFailureException("with " + words(truth)
                        + " as the false coin, the rules leave "
                        + (left.isEmpty()
                                ? "no coin"
                                : Words.or(left.stream().map(SchemeCheck::words).toList()))
                        + "; expected them to leave exactly the coins that fit"));
    }

    public boolean passed() {
        return clash == null;
    }

    /** Returns the rules' answer to each series of results that can occur. */
    Map<List<Result>, Candidate> table() {
        return table;
    }

    static String words(Candidate candidate) {
        Weight weight = candidate.weight();
        List<Integer> lies = candidate.lies();
        return (weight == null ? "no false coin" : Words.names(candidate.coins()) + " " + Words.label(weight))
                + (lies.isEmpty()
                        ? ""
                        : " (with " + (lies.size() == 1 ? "weighing " : "weighings ") + Words.and(lies) + " wrong)");
    }

    static JsonNode labels(List<Result> results) {
        return Json.texts(results.stream().map(Words::label).toList());
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        FakesProblem question = scheme.question();
        if (clash == null) {
            lines.add("The scheme works: " + count(scheme.plan().weighings().size(), "weighing")
                    + (question.find() == Find.NAME ? " can name what is false in all " : " can tell apart all ")
                    + count(cases.size(), "case") + " of "
                    + count(scheme.plan().coins().size(), "coin")
                    + (question.lies() == 0 ? "." : ", with up to " + count(question.lies(), "wrong result") + "."));
        } else {
            lines.add("The scheme fails: " + words(clash.one()) + " and " + words(clash.other()) + " look the same.");
            lines.add(
                    clash.results().isEmpty()
                            ? "It has no weighings."
                            : "Both give: "
                                    + clash.results().stream().map(Words::label).collect(Collectors.joining(", "))
                                    + ".");
        }
        if (scheme.coinsAssumed()) {
            lines.add("The coins are taken to be A to L; --coins names others.");
        }
        return lines;
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json =
                Json.object().put("status", passed() ? "works" : "fails").put("cases", cases.size());
        if (clash != null) {
            json.putArray("alike").add(scheme.write(clash.one())).add(scheme.write(clash.other()));
            json.set("results", labels(clash.results()));
        }
        return json;
    }
}
