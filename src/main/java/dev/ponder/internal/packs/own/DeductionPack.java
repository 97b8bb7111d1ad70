package dev.ponder.internal.packs.own;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.deduction.AnswerTypes;
import dev.ponder.deduction.Concluded;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.ProblemRunner;
import dev.ponder.internal.text.Words;
import java.util.List;

/** Puts a problem's facts to a user's rules, and answers with what the verdict collected. */
public final class DeductionPack extends OwnPack {
    static final String FOLDER = "deduction";
    static final String STATUS = "concluded";

    private static final String NO_ANSWER =
            "expected a type marked @answer or, for a search, a rule that inserts a Start";

    public DeductionPack(String name) {
        super(new PackSpec(name, List.of(name, FOLDER), PackSpec.Sameness.FIELDS, List.of(Concluded.class)));
    }

    @Override
    public List<String> statuses() {
        return List.of(STATUS);
    }

    @Override
    public Derivation reason(List<JsonNode> facts, ProblemRunner runner) {
        List<String> types = runner.rules().declaredTypes().stream()
                .filter(FactType::answer)
                .map(FactType::fullName)
                .toList();
        Derivation verdict = runner.run(run -> run.session().insert(new AnswerTypes(types)));
        if (types.isEmpty()) {
            throw new RuleFailureException(
                    "the pack " + Words.quote(spec().name()) + " has nothing to answer with; " + NO_ANSWER);
        }
        return verdict;
    }

    @Override
    public ObjectNode answer(List<JsonNode> facts, Derivation verdict) {
        if (!(verdict.fact() instanceof Concluded)) {
            throw verdict.unexpected("Concluded");
        }
        return Json.object().put("status", STATUS).set("facts", verdict.json().path("facts"));
    }
}
