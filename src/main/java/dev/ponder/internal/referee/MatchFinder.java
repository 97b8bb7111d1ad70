package dev.ponder.internal.referee;

import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.Formula;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds every way in which conditions hold, by plain loops over the facts. Each method returns whether its taker stopped it. */
public final class MatchFinder {
    private static final int DEEPEST_QUERY = 200;
    private static final int MOST_TO_SHUFFLE = 5;

    private final Memory memory;
    private final Map<String, Logic> queries = new HashMap<>();
    private final Budget budget;
    private int tries;
    private int depth;
    private boolean shuffling;
    private boolean orderMatters;

    /** What is known of the match that is sought. */
    interface Sought {
        /** Returns the only object that a pattern's variable may have: {@link Frame#UNBOUND} for any, or null for none. */
        @Nullable
        Object objectOf(String variable);

        /** Takes a match for one of the rule's consequences, and returns whether to stop. */
        boolean take(Found match, int consequence);
    }

    MatchFinder(Memory memory, List<Logic> rules, Budget budget) {
        this.memory = memory;
        this.budget = budget;
        rules.stream()
                .filter(each -> each.rule().query())
                .forEach(query -> queries.put(query.rule().name(), query));
    }

    public Logic query(Need.Call call) {
        return Objects.requireNonNull(queries.get(call.query()));
    }

    /** Goes through the matches of a whole rule. */
    boolean match(Logic rule, Sought sought) {
        // A test must not throw where the engine, with a pattern that nothing meets, would never have come to it.
        for (Need part : rule.conditions().parts()) {
            if (part instanceof Need.Then || part instanceof Need.If) {
                break;
            }
            if (part instanceof Need.Stored pattern
                    && memory.shelfOf(pattern).facts.isEmpty()) {
                return false;
            }
        }
        return each(rule.conditions(), Found.nothing(memory.frameFor(rule)), sought, any -> false);
    }

    /** Goes through the ways in which a part of a rule holds, after some that have. */
    public boolean each(Need need, Found before, Predicate<Found> taker) {
        return each(need, before, null, taker);
    }

    private boolean each(Need need, Found before, @Nullable Sought sought, Predicate<Found> next) {
        if (need instanceof Need.Stored pattern) {
            return stored(pattern, before, sought, next);
        }
        if (need instanceof Need.All all) {
            return from(0, all.parts(), before, sought, next);
        }
        if (need instanceof Need.Any any) {
            return any.parts().stream().anyMatch(part -> each(part, before, sought, next));
        }
        if (need instanceof Need.None none) {
            return !each(none.of(), before, any -> true) && next.test(before.and(need, before.frame(), null));
        }
        if (need instanceof Need.Some some) {
            return each(some.of(), before, any -> true) && next.test(before);
        }
        if (need instanceof Need.Eval eval) {
            return before.frame().passes(eval.test()) && next.test(before);
        }
        if (need instanceof Need.Pattern pattern) {
            return loose(pattern, before, next);
        }
        if (need instanceof Need.Total total) {
            return total(total, before, next);
        }
        if (need instanceof Need.Call call) {
            return call(call, before, next);
        }
        Need.Then then = need instanceof Need.If branch ? chosen(branch, before.frame()) : (Need.Then) need;
        return (then != null && sought != null && sought.take(before, then.consequence()))
                || ((then == null || !then.breaks()) && next.test(before));
    }

    private boolean from(int first, List<Need> parts, Found before, @Nullable Sought sought, Predicate<Found> next) {
        return first == parts.size()
                ? next.test(before)
                : each(parts.get(first), before, sought, found -> from(first + 1, parts, found, sought, next));
    }

    public static Need.@Nullable Then chosen(Need.@Nullable If branch, Frame frame) {
        return branch == null
                ? null
                : branch.test() == null || frame.passes(branch.test())
                        ? branch.then()
                        : chosen(branch.otherwise(), frame);
    }

    private boolean stored(Need.Stored pattern, Found before, @Nullable Sought sought, Predicate<Found> next) {
        Frame frame = before.frame().copy();
        int variable = pattern.shape().variable();
        Object only = sought != null
                ? sought.objectOf(frame.logic.variables().get(variable))
                : variable < frame.logic.rule().parameters().size() ? frame.get(variable) : Frame.UNBOUND;
        Set<Held> facts = memory.shelfOf(pattern).facts;
        if (only != Frame.UNBOUND) {
            Held held = memory.find(only, pattern.entryPoint());
            facts = held != null && facts.contains(held) ? Set.of(held) : Set.of();
        }
        for (Held held : facts) {
            tick();
            if (frame.logic.rule().query()) {
                frame = before.frame().copy();
            }
            frame.put(pattern.shape(), held.fact);
            if (frame.passes(pattern.joins()) && next.test(before.and(pattern, frame.copy(), held))) {
                return true;
            }
        }
        return false;
    }

    private boolean loose(Need.Pattern pattern, Found before, Predicate<Found> next) {
        for (Object item : itemsOf(pattern, before.frame())) {
            tick();
            Frame frame = before.frame().copy();
            frame.put(pattern.shape(), item);
            if (frame.passes(pattern.shape().tests()) && next.test(before.and(pattern, frame, null))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the objects of its type that a pattern has to choose from, before any test. */
    public List<@Nullable Object> itemsOf(Need.Pattern pattern, Frame frame) {
        List<@Nullable Object> items = new ArrayList<>();
        if (pattern instanceof Need.Stored stored) {
            memory.facts().stream()
                    .filter(held -> held.entryPoint.equals(stored.entryPoint()))
                    .forEach(held -> items.add(held.fact));
        } else if (pattern instanceof Need.From from) {
            Object source = frame.valueOf(from.source());
            if (source instanceof Object[] array) {
                items.addAll(Arrays.asList(array));
            } else if (source instanceof Iterable<?> many) {
                many.forEach(items::add);
            } else if (source instanceof Iterator<?> many) {
                many.forEachRemaining(items::add);
            } else {
                items.add(source);
            }
        } else {
            items.add(frame.get(pattern.shape().variable()));
        }
        items.removeIf(item -> item == Frame.UNBOUND
                || !(pattern.shape().type().isInstance(item) || (item == null && pattern instanceof Need.Known)));
        return items;
    }

    private boolean total(Need.Total total, Found before, Predicate<Found> next) {
        Map<@Nullable Object, List<Frame>> groups = new LinkedHashMap<>();
        Formula key = total.key();
        if (key == null) {
            groups.put(null, new ArrayList<>());
        }
        each(
                total.over(),
                before,
                part -> !groups.computeIfAbsent(
                                key == null ? null : part.frame().valueOf(key), any -> new ArrayList<>())
                        .add(part.frame()));
        for (Map.Entry<@Nullable Object, List<Frame>> group : groups.entrySet()) {
            Frame frame = key == null ? before.frame() : before.frame().with(total.keyVariable(), group.getKey());
            for (Need.Sum sum : total.sums()) {
                List<@Nullable Object> items = new ArrayList<>();
                group.getValue().forEach(part -> items.add(part.valueOf(sum.item())));
                orderMatters |= shuffling && !sum.anyOrder() && mayGoByOrder(sum, items);
                frame = frame.with(
                        sum.variable(),
                        items.stream().anyMatch(item -> item == Frame.UNBOUND)
                                ? Frame.UNBOUND
                                : sum.function().apply(items));
            }
            boolean nothing = key == null
                    && total.sums().size() == 1
                    && frame.get(total.sums().get(0).variable()) == null;
            if (!nothing && next.test(before.and(total, frame, null))) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether any of a rule's totals, on the facts as they are, might differ if they came in another order. */
    boolean mayGoByOrder(Logic rule) {
        shuffling = true;
        orderMatters = false;
        try {
            each(rule.conditions(), Found.nothing(memory.frameFor(rule)), any -> orderMatters);
            return orderMatters;
        } finally {
            shuffling = false;
        }
    }

    private static boolean mayGoByOrder(Need.Sum sum, List<@Nullable Object> items) {
        return sum.reversible()
                || items.size() > MOST_TO_SHUFFLE
                || ordersOf(items, 0)
                                .map(order -> Optional.ofNullable(sum.function().apply(order)))
                                .distinct()
                                .count()
                        > 1;
    }

    private static Stream<List<@Nullable Object>> ordersOf(List<@Nullable Object> items, int fixed) {
        return fixed == items.size()
                ? Stream.of(items)
                : IntStream.range(fixed, items.size()).boxed().flatMap(next -> {
                    List<@Nullable Object> order = new ArrayList<>(items);
                    Collections.swap(order, fixed, next);
                    return ordersOf(order, fixed + 1);
                });
    }

    /** Returns a query's variables as a call begins. */
    public Frame enter(Need.Call call, Frame caller) {
        Frame inside = memory.frameFor(query(call));
        for (int i = 0; i < call.arguments().size(); i++) {
            inside = inside.with(i, caller.valueOf(call.arguments().get(i)));
        }
        return inside;
    }

    private boolean call(Need.Call call, Found before, Predicate<Found> next) {
        if (depth >= DEEPEST_QUERY) {
            throw new IllegalStateException("queries inside one another more than " + DEEPEST_QUERY + " deep");
        }
        depth++;
        try {
            return each(query(call).conditions(), Found.nothing(enter(call, before.frame())), row -> {
                Frame frame = before.frame();
                for (int i = 0; i < call.arguments().size(); i++) {
                    if (!frame.canTell(call.arguments().get(i))) {
                        frame = frame.with(
                                call.arguments().get(i).inputs().get(0),
                                row.frame().get(i));
                    }
                }
                return next.test(before.and(call, frame, null));
            });
        } finally {
            depth--;
        }
    }

    private void tick() {
        if ((++tries & 0xfff) == 0) {
            budget.checkTime();
        }
    }
}
