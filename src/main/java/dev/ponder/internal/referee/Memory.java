package dev.ponder.internal.referee;

import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.model.Rule;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The referee's own list of the facts. For each pattern it keeps those that passed its lone tests when they were inserted or last
 * modified, since that is when a rule is meant to look at them.
 */
public final class Memory {
    private final Function<String, @Nullable Object> globals;
    private final Map<String, IdentityHashMap<Object, Held>> entryPoints = new HashMap<>();
    private final Set<Held> all = new LinkedHashSet<>();
    private final IdentityHashMap<Need.Stored, Shelf> shelves = new IdentityHashMap<>();
    private final Map<Class<?>, List<Shelf>> byClass = new HashMap<>();

    /** One pattern's facts. */
    static final class Shelf {
        final Need.Stored pattern;
        final Set<Held> facts = new LinkedHashSet<>();
        final Set<Rule> changedBy = Collections.newSetFromMap(new IdentityHashMap<>(2));
        long changedAt;
        private final Logic owner;
        private @Nullable Frame frame;

        private Shelf(Need.Stored pattern, Logic owner) {
            this.pattern = pattern;
            this.owner = owner;
        }
    }

    Memory(List<Logic> rules, Function<String, @Nullable Object> globals) {
        this.globals = globals;
        rules.forEach(rule ->
                rule.all(Need.Stored.class).forEach(pattern -> shelves.put(pattern, new Shelf(pattern, rule))));
    }

    public Frame frameFor(Logic logic) {
        return new Frame(logic, globals);
    }

    /** Returns the facts, oldest first. */
    public Collection<Held> facts() {
        return all;
    }

    Shelf shelfOf(Need.Stored pattern) {
        return Objects.requireNonNull(shelves.get(pattern));
    }

    public @Nullable Held find(@Nullable Object fact, String entryPoint) {
        return in(entryPoint).get(fact);
    }

    private IdentityHashMap<Object, Held> in(String entryPoint) {
        return entryPoints.computeIfAbsent(entryPoint, any -> new IdentityHashMap<>());
    }

    void add(Held held) {
        in(held.entryPoint).put(held.fact, held);
        all.add(held);
    }

    void remove(Held held) {
        in(held.entryPoint).remove(held.fact);
        all.remove(held);
    }

    /** Looks again at a fact that has come, changed or gone. */
    void sort(Held held, long time) {
        for (Shelf shelf : byClass.computeIfAbsent(
                held.fact.getClass(),
                type -> shelves.values().stream()
                        .filter(each -> each.pattern.shape().type().isAssignableFrom(type))
                        .toList())) {
            boolean there = all.contains(held);
            // One that came and went between two firings has still unmade matches, and made them anew.
            boolean fits = (there || held.since == time)
                    && shelf.pattern.entryPoint().equals(held.entryPoint)
                    && passes(shelf, held.fact);
            boolean changed = (fits && there) ? shelf.facts.add(held) : shelf.facts.remove(held);
            if (fits || changed) {
                shelf.changedAt = time;
                shelf.changedBy.addAll(held.touchedBy);
            }
        }
    }

    private boolean passes(Shelf shelf, Object fact) {
        if (shelf.frame == null) {
            shelf.frame = frameFor(shelf.owner);
        }
        shelf.frame.put(shelf.pattern.shape(), fact);
        return shelf.frame.passes(shelf.pattern.alone());
    }
}
