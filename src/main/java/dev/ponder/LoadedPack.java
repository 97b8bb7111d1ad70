package dev.ponder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.engine.Derivation;
import dev.ponder.engine.Inquiry;
import dev.ponder.engine.Pack;
import dev.ponder.engine.Rulebook;
import dev.ponder.engine.Terms;
import dev.ponder.json.Field;
import dev.ponder.rules.CompiledRules;
import dev.ponder.rules.Mistake;
import dev.ponder.rules.RuleCache;
import dev.ponder.rules.RuleFolder;
import dev.ponder.rules.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Internal. A pack with its rules, which are parsed and compiled once, when they are first needed. */
public final class LoadedPack<P, A> {
    private final Pack<P, A> pack;
    private final List<RuleFolder> folders;
    private final RuleCache cache;
    private @Nullable RuleSet source;
    private @Nullable Rulebook rulebook;
    private boolean closed;

    LoadedPack(Pack<P, A> pack, List<RuleFolder> folders, RuleCache cache) {
        this.pack = pack;
        this.folders = folders;
        this.cache = cache;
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
        if (closed) {
            throw new IllegalStateException("this Ponder is closed");
        }
        if (rulebook == null) {
            rulebook = new Rulebook(CompiledRules.compile(source(), pack.sameness(), pack.vocabulary(), cache));
        }
        return rulebook;
    }

    /** Takes over another's compiled rules, if they are the same as these. */
    synchronized void borrowFrom(LoadedPack<?, ?> other) {
        if (source().ref().equals(other.source().ref()) && pack.getClass() == other.pack.getClass()) {
            rulebook = other.rulebook();
        }
    }

    /** Lets go of the compiled rules. A run that is under way has its own hold on them. */
    synchronized void close() {
        closed = true;
        rulebook = null;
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

    Decision decide(Field json, Terms terms) {
        return decide(pack.readProblem(json.withoutNulls()), terms).decision();
    }

    Decided<A> decide(P problem, Terms terms) {
        Rulebook rules = rulebook();
        Inquiry inquiry = new Inquiry(rules, terms, pack.factsOf(problem));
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
