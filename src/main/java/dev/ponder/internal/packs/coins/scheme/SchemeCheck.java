package dev.ponder.internal.packs.coins.scheme;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.Candidate;
import dev.ponder.coins.Result;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.packs.coins.notation.TypedProblem;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts each case of a scheme to the rules, until two look the same. */
public final class SchemeCheck implements Report {
    private final Scheme scheme;
    private final Map<List<Result>, Candidate> table = new LinkedHashMap<>();
    private @Nullable Clash clash;

    private record Clash(Candidate one, Candidate other, List<Result> results) {}

    public SchemeCheck(Scheme scheme, Decider rules) {
        this.scheme = scheme;
        CoinLimits.SCHEME_COINS.check(scheme.plan().coins().size());
        for (Candidate truth : scheme.cases()) {
            List<Result> results = scheme.resultsFor(truth);
            List<Candidate> left =
                    CoinPack.decide(rules, scheme.with(results)).answer().candidates();
            if (!left.equals(List.of(truth))) {
                clash = new Clash(truth, twinOf(truth, left, results), results);
                if (scheme.coinsAssumed()
                        && !results.isEmpty()
                        && results.stream().allMatch(Result.BALANCED::equals)) {
                    throw TypedProblem.listNeeded(
                            "the scheme never weighs " + truth.coin(), TypedProblem.OPTION_OR_LINE);
                }
                return;
            }
            table.put(results, truth);
        }
    }

    /** Custom rules may be too weak or too bold, and the scheme is not to be blamed for that. */
    private Candidate twinOf(Candidate truth, List<Candidate> left, List<Result> results) {
        return left.stream()
                .filter(other ->
                        !other.equals(truth) && scheme.resultsFor(other).equals(results))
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
        return candidate.coin() + " " + Words.label(candidate.weight());
    }

    static JsonNode labels(List<Result> results) {
        return Json.texts(results.stream().map(Words::label).toList());
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (clash == null) {
            lines.add("The scheme works: " + count(scheme.plan().weighings().size(), "weighing")
                    + " can tell apart all " + count(table.size(), "case") + " of "
                    + count(scheme.plan().coins().size(), "coin") + ".");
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
        ObjectNode json = Json.object()
                .put("status", passed() ? "works" : "fails")
                .put("cases", scheme.cases().size());
        if (clash != null) {
            json.putArray("alike").add(CoinJson.write(clash.one())).add(CoinJson.write(clash.other()));
            json.set("results", labels(clash.results()));
        }
        return json;
    }
}
