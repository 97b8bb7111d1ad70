package dev.ponder.coins;

import static dev.ponder.text.Words.label;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.json.Field;
import dev.ponder.json.Json;
import java.util.Map;

/** The JSON form of a coin problem and its answer. */
final class CoinJson {
    private CoinJson() {}

    static CoinQuestion read(Field json) {
        json.only("coins", "fake", "advise", "weighings", "facts");
        CoinProblem.Builder problem = CoinProblem.builder();
        if (json.get("coins").isPresent()) {
            problem.coins(json.get("coins").list(Field::asName));
        }
        problem.fake(json.get("fake").or(Fake.EITHER, fake -> fake.choice(Fake.class)));
        for (Field weighing : json.get("weighings").items()) {
            weighing.only("left", "right", "result");
            Field result = weighing.get("result");
            problem.weighing(
                    weighing.get("left").list(Field::asName),
                    weighing.get("right").list(Field::asName),
                    Result.parse(result.node().asText()).orElseThrow(() -> result.expected(Result.WORDS)));
        }
        json.get("facts").items().forEach(fact -> problem.fact(fact.object()));
        return new CoinQuestion(problem.build(), json.get("advise").or(false, Field::bool));
    }

    static ObjectNode write(CoinQuestion question) {
        CoinProblem problem = question.problem();
        ObjectNode json = Json.object();
        json.set("coins", Json.texts(problem.coins()));
        ArrayNode weighings = json.put("fake", label(problem.fake()))
                .put("advise", question.advise())
                .putArray("weighings");
        for (Weighing weighing : problem.weighings()) {
            ObjectNode node = weighings.addObject();
            node.set("left", Json.texts(weighing.left()));
            node.set("right", Json.texts(weighing.right()));
            node.put("result", label(weighing.result()));
        }
        return json;
    }

    static ObjectNode write(CoinAdvice advice, boolean asked) {
        ObjectNode json = write(advice.answer());
        if (asked && advice.isOpen()) {
            json.set("next", advice.next().map(CoinJson::write).orElse(null));
        }
        return json;
    }

    private static ObjectNode write(CoinAdvice.Next next) {
        ObjectNode json = Json.object();
        json.set("left", Json.texts(next.left()));
        json.set("right", Json.texts(next.right()));
        return json.put("atMost", next.atMost());
    }

    private static ObjectNode write(CoinAnswer answer) {
        ObjectNode json = Json.object();
        if (answer instanceof CoinAnswer.Identified identified) {
            json.put("status", "identified").put("coin", identified.coin()).put("weight", label(identified.weight()));
            return withMarks(withCandidates(json, answer), identified.marks());
        }
        if (answer instanceof CoinAnswer.Ambiguous ambiguous) {
            return withMarks(withCandidates(json.put("status", "ambiguous"), answer), ambiguous.marks());
        }
        json.put("status", "contradiction")
                .set("conflict", Json.integers(((CoinAnswer.Contradiction) answer).conflict()));
        return withCandidates(json, answer);
    }

    private static ObjectNode withCandidates(ObjectNode json, CoinAnswer answer) {
        ArrayNode candidates = json.putArray("candidates");
        for (Candidate candidate : answer.candidates()) {
            candidates.addObject().put("coin", candidate.coin()).put("weight", label(candidate.weight()));
        }
        return json;
    }

    private static ObjectNode withMarks(ObjectNode json, Map<String, Mark> marks) {
        ObjectNode node = json.putObject("marks");
        marks.forEach((coin, mark) -> node.put(coin, label(mark)));
        return json;
    }
}
