package dev.ponder.deduction;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.engine.DeclaredPack;
import dev.ponder.engine.Derivation;
import dev.ponder.engine.Inquiry;
import dev.ponder.error.RuleFailureException;
import dev.ponder.json.Json;
import dev.ponder.rules.CompiledRules.Sameness;
import dev.ponder.rules.FactKind;
import dev.ponder.rules.RuleSet;
import dev.ponder.text.Words;
import java.util.List;
import java.util.Optional;

/** Puts a problem's facts to a user's rules, and answers with what the verdict collected. */
public final class DeductionPack extends DeclaredPack {
    /** The rules folder that every such pack shares. */
    public static final String FOLDER = "deduction";

    private static final String NO_ANSWER =
            "expected a type marked @answer or, for a search, a rule that inserts a Start";

    public DeductionPack(String name) {
        super(name, FOLDER);
    }

    @Override
    public Sameness sameness() {
        return Sameness.FIELDS;
    }

    @Override
    public List<Class<?>> vocabulary() {
        return List.of(Concluded.class);
    }

    @Override
    public Derivation reason(List<JsonNode> facts, Inquiry inquiry) {
        List<String> types = inquiry.answerTypes();
        Derivation verdict = inquiry.run(run -> run.insert(new AnswerTypes(types)));
        if (types.isEmpty()) {
            throw new RuleFailureException(
                    "the pack " + Words.quote(name()) + " has nothing to answer with; " + NO_ANSWER);
        }
        return verdict;
    }

    @Override
    public Optional<String> lackIn(RuleSet rules) {
        return rules.declaredTypes().stream().anyMatch(FactKind::answer)
                ? Optional.empty()
                : Optional.of("this pack has nothing to answer with; " + NO_ANSWER);
    }

    @Override
    public ObjectNode answer(List<JsonNode> facts, Derivation verdict) {
        if (!(verdict.fact() instanceof Concluded)) {
            throw verdict.unexpected("Concluded");
        }
        return Json.object()
                .put("status", "concluded")
                .set("facts", verdict.json().path("facts"));
    }
}
