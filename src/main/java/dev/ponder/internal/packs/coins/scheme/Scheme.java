package dev.ponder.internal.packs.coins.scheme;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weight;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.io.ProblemBatch;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.CoinRefuter;
import dev.ponder.internal.packs.coins.notation.TypedProblem;
import dev.ponder.internal.text.TypedText;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Coins, and weighings that have not been made.
 *
 * @param plan a valid problem, whose results mean nothing
 * @param coinsAssumed whether nothing named the coins, so that they were taken to be A to L
 */
public record Scheme(CoinProblem plan, boolean coinsAssumed) {
    /**
     * Reads JSON, typed lines or a table.
     *
     * @param coins the coins, if they were named outside the input
     * @param fake the false coin's weight, unless the input says
     */
    public static Scheme read(Lines input, @Nullable List<String> coins, Fake fake) {
        Lines.Line first = input.peekPastBlanks();
        if (first == null || !TypedText.plain(first.text()).strip().matches("(?s)\\{\\s*([\"}].*)?")) {
            TypedProblem typed = TypedProblem.readWithoutResults(input, coins, fake);
            return new Scheme(typed.problem(), typed.coinsAssumed());
        }
        ProblemBatch batch = new ProblemBatch(input);
        Scheme scheme = Objects.requireNonNull(batch.next()).read(json -> read(json, coins, fake));
        ProblemText more = batch.next();
        if (more != null) {
            throw new BadInputException("there is more after the scheme; expected one scheme")
                    .at(more.place().apply(1));
        }
        return scheme;
    }

    private static Scheme read(Field json, @Nullable List<String> named, Fake fake) {
        // A design's table is passed over: the check works one out for itself.
        json.only("coins", "fake", "weighings", "table");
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
        return new Scheme(plan.build(), coins == null);
    }

    /** Returns every coin at every weight that the false one may have. */
    List<Candidate> cases() {
        return plan.coins().stream()
                .flatMap(coin -> Stream.of(Weight.values())
                        .filter(weight ->
                                plan.fake() == Fake.EITHER || plan.fake().name().equals(weight.name()))
                        .map(weight -> new Candidate(coin, weight)))
                .toList();
    }

    /** Returns what the scale would show in each weighing, were this the false coin. */
    List<Result> resultsFor(Candidate fake) {
        return plan.weighings().stream()
                .map(weighing -> CoinRefuter.resultIfFalse(fake, weighing))
                .toList();
    }

    CoinProblem with(List<Result> results) {
        CoinProblem.Builder problem = CoinProblem.builder().coins(plan.coins()).fake(plan.fake());
        plan.weighings()
                .forEach(weighing ->
                        problem.weighing(weighing.left(), weighing.right(), results.get(weighing.number() - 1)));
        return problem.build();
    }

    ObjectNode toJson() {
        ObjectNode json = Json.object().set("coins", Json.texts(plan.coins()));
        ArrayNode weighings = json.putArray("weighings");
        plan.weighings().forEach(weighing -> weighings.add(CoinJson.pans(weighing.left(), weighing.right())));
        return json;
    }
}
