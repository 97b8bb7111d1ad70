package dev.ponder.internal.packs.coins;

import static dev.ponder.internal.text.Words.label;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.Candidate;
import dev.ponder.coins.CoinAdvice;
import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Mark;
import dev.ponder.coins.Result;
import dev.ponder.coins.Voiding;
import dev.ponder.coins.Weighing;
import dev.ponder.coins.Weight;
import dev.ponder.decision.Step;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The JSON form of a coin problem and its answer. */
public final class CoinJson {
    public static final List<String> FIELDS =
            List.of("coins", "fake", "advise", "weighings", "void", "by", "facts", "asOf");

    private CoinJson() {}

    /** Takes the fields that a coin problem has, and passes over any others. */
    public static CoinPack.Question read(Field json) {
        CoinProblem.Builder problem = CoinProblem.builder();
        if (json.get("coins").isPresent()) {
            problem.coins(json.get("coins").list(Field::asName));
        }
        problem.fake(json.get("fake").or(Fake.EITHER, fake -> fake.choice(Fake.class)));
        for (Field weighing : json.get("weighings").items()) {
            weighing.only("left", "right", "result", "id", "notes");
            Map<String, String> notes = new LinkedHashMap<>();
            Field written = weighing.get("notes");
            if (written.isPresent()) {
                written.withoutNulls()
                        .object()
                        .fieldNames()
                        .forEachRemaining(
                                name -> notes.put(name, written.get(name).asName()));
            }
            Field result = weighing.get("result");
            problem.weighing(
                    weighing.get("left").list(Field::asName),
                    weighing.get("right").list(Field::asName),
                    Result.parse(result.node().asText()).orElseThrow(() -> result.expected(Result.WORDS)),
                    weighing.get("id").isPresent() ? weighing.get("id").asName() : null,
                    notes);
        }
        voidingsIn(json).forEach(voiding -> problem.voidIf(voiding.note(), voiding.text()));
        if (json.get("by").isPresent()) {
            problem.by(json.get("by").text());
        }
        json.get("facts").items().forEach(fact -> problem.fact(fact.object()));
        return new CoinPack.Question(problem.build(), json.get("advise").or(false, Field::bool));
    }

    public static List<Voiding> voidingsIn(Field json) {
        return json.get("void").items().stream()
                .map(each -> new Voiding(
                        each.only("note", "text").get("note").text(),
                        each.get("text").asName()))
                .toList();
    }

    public static ObjectNode write(CoinPack.Question question) {
        CoinProblem problem = question.problem();
        ObjectNode json = Json.object().set("coins", Json.texts(problem.coins()));
        ArrayNode weighings = json.put("fake", label(problem.fake()))
                .put("advise", question.advise())
                .putArray("weighings");
        for (Weighing weighing : problem.weighings()) {
            ObjectNode entry = pans(weighing.left(), weighing.right()).put("result", label(weighing.result()));
            weighings.add(weighing.id() == null ? entry : entry.put("id", weighing.id()));
            weighing.notes()
                    .forEach((name, text) -> entry.withObjectProperty("notes").put(name, text));
        }
        problem.voidings()
                .forEach(each -> json.withArrayProperty("void")
                        .addObject()
                        .put("note", each.note())
                        .put("text", each.text()));
        problem.by().ifPresent(note -> json.put("by", note));
        return json;
    }

    static ObjectNode write(CoinAdvice advice, boolean asked) {
        ObjectNode json = write(advice.answer());
        if (asked && advice.isOpen()) {
            json.set(
                    "next",
                    advice.next()
                            .map(next -> pans(next.left(), next.right()).put("atMost", next.atMost()))
                            .orElse(null));
        }
        return json;
    }

    public static ObjectNode pans(List<String> left, List<String> right) {
        return Json.object().<ObjectNode>set("left", Json.texts(left)).set("right", Json.texts(right));
    }

    private static ObjectNode write(CoinAnswer answer) {
        ObjectNode json = Json.object();
        if (answer instanceof CoinAnswer.Identified found) {
            json.put("status", "identified").put("coin", found.coin()).put("weight", label(found.weight()));
        } else if (answer instanceof CoinAnswer.Contradiction none) {
            json.put("status", "contradiction").set("conflict", Json.integers(none.conflict()));
        } else {
            json.put("status", "ambiguous");
        }
        ArrayNode candidates = json.putArray("candidates");
        answer.candidates().forEach(each -> candidates.add(write(each)));
        answer.marks().forEach((coin, mark) -> json.withObjectProperty("marks").put(coin, label(mark)));
        return json;
    }

    public static ObjectNode write(Candidate candidate) {
        return Json.object().put("coin", candidate.coin()).put("weight", label(candidate.weight()));
    }

    /** Reads a saved answer, as far as it goes. Whether it is true, or even whole, is for the checker to say. */
    static CoinAdvice readAnswer(JsonNode json) {
        List<Candidate> candidates = json.path("candidates")
                .valueStream()
                .map(pair -> new Candidate(
                        pair.path("coin").asText(), weight(pair.path("weight").asText())))
                .toList();
        Map<String, Mark> marks = new LinkedHashMap<>();
        json.path("marks").forEachEntry((coin, mark) -> marks.put(coin, mark(mark)));
        CoinAnswer answer = switch (json.path("status").asText()) {
            case "identified" ->
                new CoinAnswer.Identified(json.path("coin").asText(), mark(json.path("weight")), candidates, marks);
            case "contradiction" ->
                new CoinAnswer.Contradiction(
                        json.path("conflict").valueStream().map(JsonNode::asInt).toList());
            default -> new CoinAnswer.Ambiguous(candidates, marks);
        };
        JsonNode next = json.path("next");
        var advised = new CoinAdvice.Next(
                names(next.path("left")),
                names(next.path("right")),
                next.path("atMost").asInt());
        return new CoinAdvice(answer, next.isObject() ? Optional.of(advised) : Optional.empty());
    }

    /** Reads a weighing of a saved problem or proof, likewise. */
    static Weighing readWeighing(int number, JsonNode json) {
        Map<String, String> notes = new LinkedHashMap<>();
        json.path("notes").forEachEntry((name, text) -> notes.put(name, text.asText()));
        return new Weighing(
                number,
                names(json.path("left")),
                names(json.path("right")),
                Result.parse(json.path("result").asText()).orElse(Result.BALANCED),
                json.path("id").textValue(),
                notes);
    }

    public static List<String> names(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    static Weight weight(String word) {
        return word.equalsIgnoreCase("light") ? Weight.LIGHT : Weight.HEAVY;
    }

    private static Mark mark(JsonNode word) {
        return switch (word.asText()) {
            case "genuine" -> Mark.GENUINE;
            case "light" -> Mark.LIGHT;
            case "heavy" -> Mark.HEAVY;
            default -> Mark.UNKNOWN;
        };
    }

    public static List<Weighing> weighingsIn(List<Step> steps) {
        return steps.stream()
                .filter(step -> step.type().equals("Weighing"))
                .map(step -> readWeighing(step.fact().path("number").asInt(), step.fact()))
                .toList();
    }
}
