package dev.ponder.internal.packs.fakes;

import static dev.ponder.internal.text.Words.label;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Weight;
import dev.ponder.fakes.FakesAnswer;
import dev.ponder.fakes.FakesProblem;
import dev.ponder.fakes.Find;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.CoinJson;
import dev.ponder.internal.packs.coins.CoinPack;
import java.util.List;
import java.util.stream.Stream;

/** The JSON form of a problem and its answer. */
public final class FakesJson {
    private static final List<String> FIELDS = Stream.concat(
                    CoinJson.FIELDS.stream(), Stream.of("fakes", "lies", "genuine", "find"))
            .toList();

    private FakesJson() {}

    static FakesPack.Question read(Field json) {
        CoinPack.Question coins = CoinJson.read(json.only(FIELDS));
        return new FakesPack.Question(withOptions(coins.problem(), json), coins.advise());
    }

    /** Reads the four fields that this pack adds. */
    public static FakesProblem withOptions(CoinProblem coins, Field json) {
        Field fakes = json.get("fakes");
        boolean range = fakes.node().isObject();
        if (fakes.isPresent() && !range && !fakes.node().isNumber()) {
            throw fakes.expected("a number, or a range such as {\"min\": 0, \"max\": 1}");
        }
        return new FakesProblem(
                coins,
                range ? fakes.only("min", "max").get("min").or(0, Field::integer) : fakes.or(1, Field::integer),
                range ? fakes.get("max").integer() : fakes.or(1, Field::integer),
                json.get("lies").or(0, Field::integer),
                json.get("genuine").items().stream().map(Field::asName).toList(),
                json.get("find").or(Find.WEIGHT, find -> find.choice(Find.class)));
    }

    static ObjectNode write(FakesPack.Question question) {
        FakesProblem problem = question.problem();
        ObjectNode json = CoinJson.write(new CoinPack.Question(problem.coins(), question.advise()));
        json.set(
                "fakes",
                problem.min() == problem.max()
                        ? Json.number(problem.min())
                        : Json.object().put("min", problem.min()).put("max", problem.max()));
        return json.put("lies", problem.lies())
                .<ObjectNode>set("genuine", Json.texts(problem.genuine()))
                .put("find", label(problem.find()));
    }

    static ObjectNode write(FakesAnswer answer, boolean noWeighingHelps) {
        ObjectNode json = Json.object().put("status", label(answer.status()));
        if (answer.status() == FakesAnswer.Status.IDENTIFIED) {
            json.setAll(write(answer.candidates().get(0)).retain("coins", "weight"));
            if (answer.candidates().size() > 1) {
                json.put("weight", "unknown");
            }
        } else if (answer.status() == FakesAnswer.Status.CONTRADICTION) {
            json.set("conflict", Json.integers(answer.conflict()));
        }
        json.putArray("candidates")
                .addAll(answer.candidates().stream().map(FakesJson::write).toList());
        answer.marks().forEach((coin, mark) -> json.withObjectProperty("marks").put(coin, label(mark)));
        answer.next().ifPresent(next -> {
            ObjectNode advice = CoinJson.pans(next.left(), next.right()).put("atLeast", next.atLeast());
            next.atMost().ifPresent(most -> advice.put("atMost", most));
            json.set("next", advice);
        });
        return noWeighingHelps ? json.putNull("next") : json;
    }

    public static ObjectNode write(FakesAnswer.Candidate candidate) {
        Weight weight = candidate.weight();
        return Json.object()
                .<ObjectNode>set("coins", Json.texts(candidate.coins()))
                .put("weight", weight == null ? null : label(weight))
                .set("lies", Json.integers(candidate.lies()));
    }
}
