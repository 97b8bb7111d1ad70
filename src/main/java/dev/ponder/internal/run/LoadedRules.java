package dev.ponder.internal.run;

import dev.ponder.decision.RuleSetRef;
import dev.ponder.internal.codec.FactReader;
import dev.ponder.internal.drl.Compilation;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pack's compiled rules, with all that is settled about their runs when they load. Every run shares one. */
public final class LoadedRules {
    final RuleSet source;
    final RuleBase base;

    /** By {@link Branch#index}. */
    final List<Footprint> footprints;

    /** Whether some consequence does more than its text shows, so that the order of the rules may be wrong. */
    final boolean hidesWrites;

    final RunSettings settings;
    private @Nullable FactReader facts;

    public LoadedRules(RuleSet source, Compilation.Compiled compiled) {
        this.source = source;
        this.base = compiled.base();
        this.footprints = compiled.footprints();
        this.hidesWrites =
                footprints.stream().anyMatch(rule -> !rule.guesses().isEmpty() && !ShippedHashes.hasName(rule.rule()));
        this.settings = RunSettings.of(source.ref());
    }

    public RuleSetRef ref() {
        return source.ref();
    }

    /** Made on first use: most problems bring no facts of their own. */
    synchronized FactReader facts() {
        if (facts == null) {
            facts = new FactReader(base.classesOf(source.declaredTypes()));
        }
        return facts;
    }

    /** Returns some rules as alternatives, each with its place. For none, it takes the custom ones. */
    String describe(List<Rule> suspects) {
        List<Rule> rules = suspects.isEmpty() ? source.customRules() : suspects;
        return rules.isEmpty()
                ? "some rule"
                : Words.or(rules.stream().map(rule -> rule.ref().describe()).toList());
    }
}
