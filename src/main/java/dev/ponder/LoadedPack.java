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
import dev.ponder.rules.Mistake;
import dev.ponder.rules.RuleFolder;
import dev.ponder.rules.RuleSet;
import dev.ponder.trace.TraceEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Internal. A pack with its rules, which are parsed and compiled once, when they are first needed. */
public final class LoadedPack<P, A> {
    private final Pack<P, A> pack;
    private final List<RuleFolder> folders;
    private @Nullable RuleSet source;
    private @Nullable Rulebook rulebook;

    LoadedPack(Pack<P, A> pack, List<RuleFolder> folders) {
        this.pack = pack;
        this.folders = folders;
    }

    public String name() {
        return pack.name();
    }

    /** Returns the subfolders that it takes rules from, its own first. */
    public List<String> folders() {
        return pack.folders();
    }

    /** Returns the shipped fact types that its rules may use. */
    public List<Class<?>> vocabulary() {
        return pack.vocabulary();
    }

    public synchronized RuleSet source() {
        if (source == null) {
            source = new RuleSet(folders, pack.folders());
        }
        return source;
    }

    synchronized Rulebook rulebook() {
        if (rulebook == null) {
            rulebook = new Rulebook(CompiledRules.compile(source(), pack.sameness(), pack.vocabulary()));
        }
        return rulebook;
    }

    /** Returns every mistake that can be found without running the rules, in the order of their places. */
    public List<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>();
        RuleSet parsed = new RuleSet(folders, pack.folders(), mistakes::add);
        if (parsed.isWorthCompiling()) {
            mistakes.addAll(CompiledRules.mistakesIn(parsed, pack.sameness(), pack.vocabulary()));
        }
        if (mistakes.isEmpty()) {
            pack.lackIn(parsed)
                    .ifPresent(lack -> parsed.files().stream()
                            .filter(file -> file.folder().equals(name()))
                            .limit(1)
                            .forEach(file -> mistakes.add(file.mistake(1, lack))));
        }
        mistakes.sort(Comparator.comparing(Mistake::file).thenComparingInt(Mistake::line));
        return mistakes;
    }

    Decision decide(Field json, Limits limits, @Nullable Consumer<TraceEvent> trace) {
        return decide(pack.readProblem(json), limits, trace).decision();
    }

    Decided<A> decide(P problem, Limits limits, @Nullable Consumer<TraceEvent> trace) {
        Rulebook rules = rulebook();
        Inquiry inquiry = new Inquiry(rules, limits, pack.factsOf(problem), trace);
        return inquiry.withinTime(() -> {
            List<JsonNode> facts = inquiry.factsAsUnderstood();
            return decided(problem, facts, pack.reason(problem, inquiry), rules.ref());
        });
    }

    private Decided<A> decided(P problem, List<JsonNode> facts, Derivation verdict, RuleSetRef rules) {
        A answer = pack.answer(problem, verdict);
        return new Decided<>(answer, () -> {
            ObjectNode understood = pack.writeProblem(problem);
            if (!facts.isEmpty()) {
                understood.putArray("facts").addAll(facts);
            }
            return new Decision(pack.name(), rules, understood, pack.writeAnswer(problem, answer), verdict.proof());
        });
    }
}
