package dev.ponder.internal.inquiry;

import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drools.Match;
import dev.ponder.internal.drools.Onlooker;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.referee.Held;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.Run;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one run's facts have been, and which rules fired on them. */
final class History implements Onlooker {
    private final Run run;
    private final List<Version> versions = new ArrayList<>();
    private final IdentityHashMap<Object, Version> present = new IdentityHashMap<>();
    private final Map<String, Set<Object>> firedOn = new HashMap<>();
    private final Map<String, Integer> firings = new HashMap<>();
    private final Set<String> turns = new HashSet<>();
    private final List<Object> touched = new ArrayList<>();
    private final IdentityHashMap<Object, Set<String>> changed = new IdentityHashMap<>();
    private final Consumer<Rule> beforeEach;
    private @Nullable Rule firing;
    private @Nullable Rule halter;

    /** A fact as one step has it. */
    static final class Version {
        final Object fact;
        final Derivation step;

        /** How it came to be so no longer, or null if it still is. */
        @Nullable
        String end;

        Version(Object fact, Derivation step) {
            this.fact = fact;
            this.step = step;
        }
    }

    /** The other is told of each rule that is about to fire. */
    History(Run run, BiConsumer<History, Rule> beforeEach) {
        this.beforeEach = rule -> beforeEach.accept(this, rule);
        this.run = run;
    }

    @Override
    public void beforeFiring(Match match) {
        settle();
        Rule rule = match.branch().rule;
        beforeEach.accept(rule);
        firing = rule;
        firings.merge(rule.key(), 1, Integer::sum);
        if (!ShippedHashes.hasName(rule)) {
            halter = rule.text().contains("halt") ? rule : null;
            Set<Object> facts =
                    firedOn.computeIfAbsent(rule.key(), any -> Collections.newSetFromMap(new IdentityHashMap<>()));
            facts.addAll(match.ownObjects());
            // A bare setter changes a fact with no word to the engine.
            touched.addAll(match.ownObjects());
        }
    }

    @Override
    public void afterFiring(Match match) {
        settle();
        firing = null;
    }

    private void settle() {
        for (Object fact : touched) {
            Derivation step = run.origins().originOf(fact);
            Version was = present.get(fact);
            if (step != null && (was == null || !was.step.fact().equals(step.fact()))) {
                if (was != null) {
                    was.end = by("changed it");
                    if (was.step.fact() instanceof Snapshot old && step.fact() instanceof Snapshot later) {
                        changed.computeIfAbsent(fact, any -> new HashSet<>()).addAll(old.changedIn(later));
                    }
                }
                Version now = new Version(fact, step);
                versions.add(now);
                present.put(fact, now);
            }
        }
        touched.clear();
    }

    private String by(String deed) {
        return firing == null
                ? "it was changed"
                : '"' + firing.name() + "\" (" + firing.ref().place() + ") " + deed;
    }

    @Override
    public void inserted(Object fact, String entryPoint) {
        touched.add(fact);
    }

    @Override
    public void updated(Object fact, String entryPoint) {
        touched.add(fact);
    }

    @Override
    public void deleted(Object fact, String entryPoint) {
        Version was = entryPoint.isEmpty() ? present.remove(fact) : null;
        if (was != null) {
            boolean meant = firing != null
                    && firing.consequence().effects().stream().anyMatch(effect -> effect.kind() == Effect.Kind.DELETE);
            was.end = meant ? by("deleted it") : "it was withdrawn when it lost its support";
        }
    }

    @Override
    public void atRest(String group) {
        turns.add(group);
    }

    /** Returns each time that a fact was as wanted, oldest first. */
    Stream<Version> of(WantedFact wanted) {
        return versions.stream().filter(version -> wanted.isMetBy(version.fact, version.step.fact()));
    }

    Stream<Derivation> stepsBy(Rule rule) {
        return versions.stream()
                .map(version -> version.step)
                .filter(step -> rule.ref().equals(step.rule()));
    }

    boolean hasChanged(Object fact, String field) {
        return changed.getOrDefault(fact, Set.of()).contains(field);
    }

    int firingsOf(Rule rule) {
        return firings.getOrDefault(rule.key(), 0);
    }

    boolean firedOn(Rule rule, List<Held> facts) {
        return firingsOf(rule) > 0
                && facts.stream()
                        .allMatch(held ->
                                firedOn.getOrDefault(rule.key(), Set.of()).contains(held.fact));
    }

    /** Says why a match that holds at the end has had no turn. */
    String whyNoTurn(Logic logic) {
        String group = "its group " + Words.quote(logic.turns().group());
        if (halter != null) {
            return '"' + halter.name() + "\" (" + halter.ref().place() + ") halted the rules first";
        }
        return logic.rule().group().isEmpty()
                ? "the engine did not see the change that made it match"
                : turns.contains(logic.turns().group())
                        ? group + " had had its turn by then"
                        : group + " never had the focus";
    }
}
