package dev.ponder.internal.run;

import dev.ponder.internal.order.Footprint;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What the rules of a pack that are not the shipped ones can do with that pack's own types. It is settled when they load. */
public final class CustomRules {
    private final Set<Class<?>> seen;
    private final Set<Class<?>> changed;
    private final Set<String> stillShipped;
    private final boolean extending;

    CustomRules(List<Class<?>> vocabulary, List<Footprint> inForce) {
        List<Footprint> custom =
                inForce.stream().filter(rule -> !rule.isShipped()).toList();
        this.seen = vocabulary.stream()
                .filter(type -> custom.stream().anyMatch(rule -> rule.mayTouch(type)))
                .collect(Collectors.toUnmodifiableSet());
        this.changed = seen.stream()
                .filter(type -> custom.stream().anyMatch(rule -> rule.mayChange(type)))
                .collect(Collectors.toUnmodifiableSet());
        this.extending = custom.stream().anyMatch(rule -> rule.rule().parent() != null);
        this.stillShipped = inForce.stream()
                .filter(Footprint::isShipped)
                .map(rule -> rule.rule().name())
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Returns whether one may match, insert or delete facts of any of some types. */
    public boolean seeAnyOf(List<Class<?>> types) {
        return !seen.isEmpty() && !Collections.disjoint(seen, types);
    }

    /** Returns whether one may insert or delete facts of a type. */
    public boolean change(Class<?> type) {
        return changed.contains(type);
    }

    /** Returns whether a shipped rule has been replaced or turned off. */
    public boolean displace(String rule) {
        return !stillShipped.contains(rule);
    }

    /** Returns whether one takes over the conditions of another rule. */
    public boolean extendAny() {
        return extending;
    }
}
