package dev.ponder.internal;

import dev.ponder.internal.drl.Compilation;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.drl.Traps;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.pack.Pack;
import dev.ponder.internal.run.LoadedRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pack with its rules, which are parsed and compiled once, when they are first needed. */
public final class LoadedPack {
    private final Pack<?, ?> pack;
    private final List<RuleFolder> folders;
    private final ClassLoader classes;
    private final RuleCache cache;
    private @Nullable RuleSet source;
    private @Nullable LoadedRules rules;
    private boolean closed;

    LoadedPack(Pack<?, ?> pack, List<RuleFolder> folders, ClassLoader classes, RuleCache cache) {
        this.classes = classes;
        this.pack = pack;
        this.folders = folders;
        this.cache = cache;
    }

    public Pack<?, ?> pack() {
        return pack;
    }

    public String name() {
        return pack.spec().name();
    }

    /** Returns the rules folders as this pack sees them, the shipped one first. */
    public List<RuleFolder> folders() {
        return folders;
    }

    public synchronized RuleSet source() {
        if (source == null) {
            source = new RuleSet(folders, pack.spec(), classes, Mistake::raise);
        }
        return source;
    }

    public synchronized LoadedRules rules() {
        if (closed) {
            throw new IllegalStateException("this Ponder is closed");
        }
        if (rules == null) {
            rules = new LoadedRules(source(), Compilation.of(source(), cache));
        }
        return rules;
    }

    /** Says what may keep a right decision of this pack from being certified. */
    public Optional<String> uncertifiable() {
        return rules().uncertifiable();
    }

    /** Takes over another's compiled rules, if they are the same as these. */
    synchronized void borrowFrom(LoadedPack other) {
        if (source().ref().equals(other.source().ref())
                && pack.spec().equals(other.pack.spec())
                && (classes.equals(other.classes) || source().ref().isShipped())) {
            rules = other.rules();
        }
    }

    /** Lets go of the compiled rules. A run that is under way has its own hold on them. */
    public synchronized void close() {
        closed = true;
        rules = null;
    }

    /** Returns what {@code semantics: ponder} would mend or refuse in rules that have none of {@link #mistakes}, and other semantics. */
    public List<Mistake> traps() {
        return source().spec().semantics().closesTraps() ? List.of() : Traps.in(source());
    }

    /** Returns every mistake that can be found without running the rules, in the order of their places. */
    public List<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>();
        RuleSet parsed = new RuleSet(folders, pack.spec(), classes, mistakes::add);
        if (parsed.isWorthCompiling()) {
            mistakes.addAll(Compilation.mistakesIn(parsed));
        }

        return mistakes.stream()
                .distinct()
                .sorted(Comparator.comparing(Mistake::file).thenComparingInt(Mistake::line))
                .toList();
    }
}
