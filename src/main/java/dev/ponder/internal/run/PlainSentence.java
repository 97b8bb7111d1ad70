package dev.ponder.internal.run;

import dev.ponder.internal.codec.Deleted;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Words a step whose rule has no {@code @explain}, or one that does not fit what happened. */
final class PlainSentence {
    /** So many of a fact's first fields say which one is meant. */
    private static final int NAMING_FIELDS = 2;

    private PlainSentence() {}

    /** The earlier value is that of a fact which was changed. */
    static String of(Firing firing, Object fact, @Nullable Object before) {
        return of(firing, deed(fact, before));
    }

    private static String of(Firing firing, String deed) {
        List<String> reasons = firing.comparisons();
        return "The rule \"" + firing.branch().rule.name() + "\" " + deed
                + (reasons.isEmpty() ? "" : ", because " + String.join("; ", reasons)) + ".";
    }

    private static String deed(Object fact, @Nullable Object before) {
        if (fact instanceof Deleted deleted) {
            return "deletes " + textOf(deleted.fact());
        }
        if (!(before instanceof Snapshot was) || !(fact instanceof Snapshot now)) {
            return "concludes " + textOf(fact);
        }
        List<String> changed = was.changedIn(now);
        Map<String, @Nullable Object> naming = new LinkedHashMap<>();
        was.fields().forEach((name, value) -> {
            if (naming.size() < NAMING_FIELDS
                    && value != null
                    && FactWriter.isPlain(value)
                    && !changed.contains(name)) {
                naming.put(name, value);
            }
        });
        String which = naming.isEmpty() ? "the " + now.type() : textOf(new Snapshot(now.type(), naming, null));
        return changed.isEmpty()
                ? "updates " + which
                : "sets " + Words.and(addSettings("", was, now, new ArrayList<>())) + " in " + which;
    }

    /** Of an object that is still of the same type, only the fields that differ are named. */
    private static List<String> addSettings(String path, Snapshot was, Snapshot now, List<String> settings) {
        for (String field : was.changedIn(now)) {
            if (was.fields().get(field) instanceof Snapshot old
                    && now.fields().get(field) instanceof Snapshot inner
                    && old.type().equals(inner.type())
                    && !old.changedIn(inner).isEmpty()) {
                addSettings(path + field + ".", old, inner, settings);
            } else {
                settings.add(path + field + " to " + valueOf(now.fields().get(field)));
            }
        }
        return settings;
    }

    /** Takes a change as {@link ResultGlobal} gives it. */
    static String ofGlobal(Firing firing, Snapshot change) {
        Map<String, @Nullable Object> fields = change.fields();
        String value = (fields.containsKey("key") ? fields.get("key") + ": " : "") + valueOf(fields.get("value"));
        String deed = switch (change.type()) {
            case "Added" -> "adds " + value + " to " + fields.get("global");
            case "Removed" -> "takes " + value + " out of " + fields.get("global");
            default -> "makes " + fields.get("name") + " " + value;
        };
        return of(firing, deed);
    }

    static String valueOf(@Nullable Object value) {
        return value instanceof String ? FactWriter.literal(value) : FactText.of(FactWriter.json(value));
    }

    static String textOf(Object fact) {
        return FactText.of(FactWriter.fact(fact));
    }
}
