package dev.ponder.internal.packs.own;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.deduction.AnswerTypes;
import dev.ponder.deduction.Concluded;
import dev.ponder.deduction.ReportWanted;
import dev.ponder.deduction.Reported;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.ProblemRunner;
import java.util.List;

/** Puts a problem's facts to a user's rules, and answers with what the verdict collected. */
public final class DeductionPack extends OwnPack {

    static final String STATUS = "concluded";

    public DeductionPack(String name, PackFile settings) {
        super(new PackSpec(
                name,
                List.of(name, PackSpec.DEDUCTION),
                samenessOf(settings),
                List.of(settings.source() == null ? Concluded.class : Reported.class),
                settings,
                true));
    }

    private static PackSpec.Sameness samenessOf(PackFile settings) {
        return settings.semantics().closesTraps()
                ? PackSpec.Sameness.FIELDS
                : settings.equality() ? PackSpec.Sameness.KEYS : PackSpec.Sameness.IDENTITY;
    }

    @Override
    public List<String> statuses() {
        return List.of(STATUS);
    }

    @Override
    public Derivation reason(List<JsonNode> facts, ProblemRunner runner) {
        List<String> types = runner.answerTypes();
        return runner.run(
                spec().settings().source() == null
                        ? run -> run.session().insert(new AnswerTypes(types))
                        : run -> run.insertForVerdict(
                                new ReportWanted(types, run.origins().fullNames(), run.results())));
    }

    @Override
    public ObjectNode answer(List<JsonNode> facts, Derivation verdict, RuleSet rules) {
        if (!(verdict.fact() instanceof Concluded || verdict.fact() instanceof Reported)) {
            throw verdict.unexpected("Concluded");
        }
        return Json.object().put("status", STATUS).setAll(verdict.json().<ObjectNode>without("type"));
    }
}
