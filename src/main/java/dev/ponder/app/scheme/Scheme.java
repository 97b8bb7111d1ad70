package dev.ponder.app.scheme;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weight;
import dev.ponder.error.BadInputException;
import dev.ponder.fakes.FakesAnswer.Candidate;
import dev.ponder.fakes.FakesProblem;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.io.ProblemBatch;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.packs.coins.CoinPack;
import dev.ponder.internal.packs.coins.notation.TypedProblem;
import dev.ponder.internal.packs.fakes.FakesJson;
import dev.ponder.internal.packs.fakes.FakesPack;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Coins, and weighings that have not been made.
 *
 * @param question a valid problem, whose results mean nothing
 * @param coinsAssumed whether nothing named the coins, so that they were taken to be A to L
 * @param usesFakes whether it has any option of the pack {@code fakes}, which then decides its cases
 */
public record Scheme(FakesProblem question, boolean coinsAssumed, boolean usesFakes) {
    private static final List<String> FAKES_FIELDS = List.of("fakes", "lies", "genuine", "find");

    Scheme(CoinProblem plan, boolean coinsAssumed, ObjectNode fakesFields) {
        this(FakesJson.withOptions(plan, Field.root(fakesFields, "the scheme")), coinsAssumed, !fakesFields.isEmpty());
    }

    CoinProblem plan() {
        return question.coins();
    }

    /**
     * Reads JSON, typed lines or a table.
     *
     * @param coins the coins, if they were named outside the input
     * @param fake the false coin's weight, unless the input says
     * @param options gives the further fields that were set outside it, for some coins
     */
    public static Scheme read(
            Lines input, @Nullable List<String> coins, Fake fake, Function<List<String>, ObjectNode> options) {
        Lines.Line first = input.peekPastBlanks();
        if (first == null || !TypedText.plain(first.text()).strip().matches("(?s)\\{\\s*([\"}].*)?")) {
            TypedProblem typed = TypedProblem.readWithoutResults(input, coins, fake);
            return new Scheme(
                    typed.problem(),
                    typed.coinsAssumed(),
                    options.apply(typed.problem().coins()));
        }
        ProblemBatch batch = new ProblemBatch(input);
        Scheme scheme = Objects.requireNonNull(batch.next()).read(json -> read(json, coins, fake, options));
        ProblemText more = batch.next();
        if (more != null) {
            throw new BadInputException("there is more after the scheme; expected one scheme")
                    .at(more.place().apply(1));
        }
        return scheme;
    }

    private static Scheme read(
            Field json, @Nullable List<String> named, Fake fake, Function<List<String>, ObjectNode> options) {
        // A design's table is passed over: the check works one out for itself.
        json.only(Stream.concat(Stream.of("coins", "fake", "weighings", "table"), FAKES_FIELDS.stream())
                .toList());
        List<String> coins = json.get("coins").isPresent() ? json.get("coins").list(Field::asName) : named;
        if (named != null && !named.equals(coins)) {
            throw json.get("coins").error("differ from those of --coins; expected one list, or two alike");
        }
        CoinProblem.Builder plan =
                CoinProblem.builder().fake(json.get("fake").or(fake, known -> known.choice(Fake.class)));
        if (fake != Fake.EITHER && plan.build().fake() != fake) {
            throw json.get("fake").error("differs from --fake; expected one, or two alike");
        }
        if (coins != null) {
            plan.coins(coins);
        }
        for (Field weighing : json.get("weighings").list(item -> item.only("left", "right"))) {
            plan.weighing(
                    weighing.get("left").list(Field::asName),
                    weighing.get("right").list(Field::asName),
                    Result.BALANCED);
        }
        ObjectNode fields = options.apply(plan.build().coins());
        for (String name : FAKES_FIELDS) {
            if (json.get(name).isPresent()
                    && fields.replace(name, json.get(name).node()) != null) {
                throw json.get(name).error("is also given by an option; expected only one of the two");
            }
        }
        return new Scheme(plan.build(), coins == null, fields);
    }

    /** Returns what the scale would show in each weighing if it told no lie. */
    List<Result> resultsFor(Candidate truth) {
        return plan().weighings().stream()
                .map(weighing ->
                        weighing.resultIfFalse(truth.coins(), Objects.requireNonNullElse(truth.weight(), Weight.HEAVY)))
                .toList();
    }

    /** Returns those, and every series that differs from them in no more places than there may be lies. */
    List<List<Result>> seriesFor(Candidate truth) {
        List<List<Result>> series = new ArrayList<>();
        addWithLies(resultsFor(truth), 0, question.lies(), series);
        return series;
    }

    private static void addWithLies(List<Result> results, int first, int lies, List<List<Result>> series) {
        series.add(results);
        CoinLimits.SCHEME_SERIES.check(series.size());
        for (int place = first; lies > 0 && place < results.size(); place++) {
            for (Result other : EnumSet.complementOf(EnumSet.of(results.get(place)))) {
                List<Result> changed = new ArrayList<>(results);
                changed.set(place, other);
                addWithLies(changed, place + 1, lies - 1, series);
            }
        }
    }

    /** Returns the candidates that the rules leave after some results. */
    List<Candidate> decide(List<Result> results, Decider rules) {
        CoinProblem.Builder problem =
                CoinProblem.builder().coins(plan().coins()).fake(plan().fake());
        plan().weighings()
                .forEach(weighing ->
                        problem.weighing(weighing.left(), weighing.right(), results.get(weighing.number() - 1)));
        return usesFakes
                ? FakesPack.decide(rules, question.withCoins(problem.build()), false)
                        .answer()
                        .candidates()
                : CoinPack.decide(rules, problem.build()).answer().candidates().stream()
                        .map(each -> new Candidate(List.of(each.coin()), each.weight(), List.of()))
                        .toList();
    }

    /** Returns a candidate as the pack that decided it writes one. */
    ObjectNode write(Candidate candidate) {
        ObjectNode json = FakesJson.write(candidate);
        return usesFakes
                ? json
                : Json.object().put("coin", candidate.coins().get(0)).set("weight", json.get("weight"));
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object().set("coins", Json.texts(plan().coins()));
        if (plan().fake() != Fake.EITHER) {
            json.put("fake", Words.label(plan().fake()));
        }
        ArrayNode weighings = json.putArray("weighings");
        plan().weighings().forEach(weighing -> weighings.add(CoinJson.pans(weighing.left(), weighing.right())));
        return json;
    }
}
