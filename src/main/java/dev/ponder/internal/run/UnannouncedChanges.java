package dev.ponder.internal.run;

import dev.ponder.engine.Fact;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.order.Footprint;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A consequence can call a setter without {@code modify}. Drools never hears of it, but later rules see it, and so must the proof. */
final class UnannouncedChanges {
    private final LoadedRules rules;
    private final FactOrigins origins;
    private @Nullable String changedType;

    UnannouncedChanges(LoadedRules rules, FactOrigins origins) {
        this.rules = rules;
        this.origins = origins;
    }

    /** Names the type of some fact that has been changed so, if any has. */
    Optional<String> anyType() {
        return Optional.ofNullable(changedType)
                .or(() -> origins.facts().stream()
                        .filter(fact -> Optional.ofNullable(recorded(fact))
                                .filter(was ->
                                        was.type().endsWith(fact.getClass().getSimpleName())
                                                && !was.changedIn(fact, origins.fullNames())
                                                        .isEmpty())
                                .isPresent())
                        .map(fact -> fact.getClass().getSimpleName())
                        .sorted()
                        .findFirst());
    }

    /** Returns those of a rule's facts, and of the facts that these hold, that are no longer as their steps have them. */
    List<Object> among(List<Object> matched, Rule rule, Predicate<Object> announced) {
        List<Object> changed = new ArrayList<>(0);
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>(matched.size()));
        List<Object> held = new ArrayList<>(0);
        for (List<Object> facts : List.of(matched, held)) {
            for (Object fact : List.copyOf(facts)) {
                if (origins.hasThawed(fact)) {
                    throw new RuleFailureException(
                            rule.ref().describe()
                                    + " changed the state that it matched; expected it to make a new one, with new lists if it has any");
                }
                Snapshot was = recorded(fact);
                if (was != null && seen.add(fact)) {
                    was.links().forEach(link -> held.add(link.target()));
                    List<String> fields = announced.test(fact) ? List.of() : was.changedIn(fact, origins.fullNames());
                    if (!fields.isEmpty()) {
                        requireUnread(fact, fields, rule);
                        changed.add(fact);
                        changedType = fact.getClass().getSimpleName();
                    }
                }
            }
        }
        return changed;
    }

    /** Brings the steps of an answer's facts up to date. */
    void catchUp(List<Object> matched, Branch verdict) {
        for (Object fact : matched) {
            Snapshot was = recorded(fact);
            if (was != null && !was.changedIn(fact, origins.fullNames()).isEmpty()) {
                origins.changedUnseen(fact, verdict);
                changedType = fact.getClass().getSimpleName();
            }
        }
    }

    private @Nullable Snapshot recorded(Object fact) {
        Derivation origin = fact instanceof Fact ? null : origins.originOf(fact);
        return origin != null && origin.fact() instanceof Snapshot copy ? copy : null;
    }

    private void requireUnread(Object fact, List<String> fields, Rule rule) {
        for (String field : rules.source.spec().semantics().closesTraps() ? fields : List.<String>of()) {
            Object value = FactClass.of(fact.getClass())
                    .field(field)
                    .map(each -> each.get(fact))
                    .orElse(null);
            Footprint.readerOf(fact.getClass(), field, rules.footprints)
                    .filter(any -> !holdsFacts(value))
                    .ifPresent(reader -> {
                        throw new RuleFailureException(rule.ref().describe() + " changed the field " + field + " of "
                                + fact.getClass().getSimpleName() + " unseen, though "
                                + (reader.key().equals(rule.key())
                                        ? "its own condition"
                                        : reader.ref().describe())
                                + " reads it; expected the change inside modify( $fact ) { ... }");
                    });
        }
    }

    /** Outside a deduction, a fact's step has a copy of each fact that it holds, and those answer for themselves. */
    private boolean holdsFacts(@Nullable Object value) {
        return !rules.settings.deduces()
                && (value instanceof Collection<?> items
                        ? items.stream().anyMatch(this::holdsFacts)
                        : value != null && origins.originOf(value) != null);
    }
}
