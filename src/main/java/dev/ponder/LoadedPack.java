package dev.ponder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.engine.Derivation;
import dev.ponder.engine.Inquiry;
import dev.ponder.engine.Pack;
import dev.ponder.engine.Rulebook;
import dev.ponder.json.Field;
import dev.ponder.limits.Limits;
import dev.ponder.rules.CompiledRules;
import dev.ponder.rules.RuleFolder;
import dev.ponder.rules.RuleSet;
import dev.ponder.trace.TraceEvent;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A pack with its rules, which are compiled once, when they are first needed. */
final class LoadedPack<P, A> {
    static final String SEARCH = "search";

    private final Pack<P, A> pack;
    private final List<RuleFolder> folders;
    private @Nullable Rulebook rulebook;

    LoadedPack(Pack<P, A> pack, List<RuleFolder> folders) {
        this.pack = pack;
        this.folders = folders;
    }

    synchronized Rulebook rulebook() {
        if (rulebook == null) {
            RuleSet rules = new RuleSet(folders, pack.searches() ? List.of(pack.name(), SEARCH) : List.of(pack.name()));
            // A deduction counts a fact concluded twice as one. A search has its visited set for that.
            rulebook = new Rulebook(CompiledRules.compile(rules, !pack.searches()));
        }
        return rulebook;
    }

    Decision decide(Field json, Limits limits, @Nullable Consumer<TraceEvent> trace) {
        return decide(pack.readProblem(json), limits, trace).decision();
    }

    Decided<A> decide(P problem, Limits limits, @Nullable Consumer<TraceEvent> trace) {
        Rulebook rules = rulebook();
        Inquiry inquiry = new Inquiry(rules, limits, pack.factsOf(problem), trace);
        List<JsonNode> facts = inquiry.factsAsUnderstood();
        Derivation verdict = pack.reason(problem, inquiry);
        A answer = pack.answer(problem, verdict);
        RuleSetRef ref = rules.ref();
        return new Decided<>(answer, () -> {
            ObjectNode understood = pack.writeProblem(problem);
            if (!facts.isEmpty()) {
                understood.putArray("facts").addAll(facts);
            }
            return new Decision(pack.name(), ref, understood, pack.writeAnswer(answer), verdict.proof());
        });
    }
}
