package dev.ponder.internal.run;

import dev.ponder.internal.codec.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows a global that is part of the answer, so that each change to it is a step. Drools tells of none. */
final class ResultGlobal {
    /** Of a longer one only the new end is looked at, since to compare all of it after each firing would take quadratic time. */
    private static final int MOST_COMPARED = 256;

    private final String name;
    private final Object value;
    private final Snapshot.View view;
    private List<Snapshot> known = new ArrayList<>();

    ResultGlobal(String name, Object value, Snapshot.View view) {
        this.name = name;
        this.value = value;
        this.view = view;
        changes();
    }

    Object value() {
        return value;
    }

    /** Returns a fact for each change since this was last asked: an Added, a Removed or, for an object that has fields, a Global. */
    List<Snapshot> changes() {
        Collection<?> items = value instanceof Map<?, ?> map
                ? map.entrySet()
                : value instanceof Collection<?> all ? all : List.of(value);
        if (known.size() > MOST_COMPARED && items.size() >= known.size()) {
            Stream<?> end = items instanceof List<?> list
                    ? list.subList(known.size(), list.size()).stream()
                    : items.stream().skip(known.size());
            List<Snapshot> added = end.map(this::describe).toList();
            known.addAll(added);
            return added;
        }
        List<Snapshot> now = new ArrayList<>(items.size());
        items.forEach(item -> now.add(describe(item)));
        if (now.size() >= known.size() && now.subList(0, known.size()).equals(known)) {
            List<Snapshot> added = List.copyOf(now.subList(known.size(), now.size()));
            known = now;
            return added;
        }
        List<Snapshot> changes = new ArrayList<>(without(now, known));
        if (value instanceof Collection || value instanceof Map) {
            without(known, now).stream()
                    .filter(gone -> !(value instanceof Map)
                            || now.stream()
                                    .noneMatch(other -> Objects.equals(
                                            other.fields().get("key"),
                                            gone.fields().get("key"))))
                    .forEach(gone -> changes.add(new Snapshot("Removed", gone.fields(), null)));
        }
        known = now;
        return changes;
    }

    private static List<Snapshot> without(List<Snapshot> all, List<Snapshot> others) {
        Map<Snapshot, Integer> counts = new HashMap<>();
        others.forEach(each -> counts.merge(each, 1, Integer::sum));
        return all.stream()
                .filter(each -> counts.merge(each, -1, Integer::sum) < 0)
                .toList();
    }

    private Snapshot describe(@Nullable Object item) {
        boolean whole = !(value instanceof Collection || value instanceof Map);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(Map.of(whole ? "name" : "global", name));
        Object shown = item;
        if (value instanceof Map && item instanceof Map.Entry<?, ?> entry) {
            fields.put("key", String.valueOf(entry.getKey()));
            shown = entry.getValue();
        }
        fields.put("value", shown == null ? null : Snapshot.of(shown, view));
        return new Snapshot(whole ? "Global" : "Added", fields, null);
    }
}
