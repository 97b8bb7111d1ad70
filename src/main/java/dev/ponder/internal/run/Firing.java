package dev.ponder.internal.run;

import dev.ponder.internal.codec.Deleted;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.NamedValues;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.drools.Compared;
import dev.ponder.internal.model.Absence;
import dev.ponder.internal.model.Template;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One firing of a rule: what it rested on, and its variables as they were. Words are made only when asked for. */
@SuppressWarnings("ArrayRecordComponent") // A search keeps millions, and none is compared.
record Firing(
        Branch branch, List<Derivation> premises, @Nullable Object[] values) {
    static final Object[] NO_VALUES = {};

    /** Returns the same firing with one more premise. */
    Firing restingAlsoOn(Derivation premise) {
        return premises.contains(premise)
                ? this
                : new Firing(
                        branch,
                        Stream.concat(premises.stream(), Stream.of(premise)).toList(),
                        values);
    }

    /**
     * Returns the sentence for a fact that this firing concluded, or changed from an earlier value. A name is a variable, or else a
     * field of the fact.
     */
    String sentence(Object fact, @Nullable Object before) {
        String own = ownSentence(fact instanceof Deleted deleted ? deleted.fact() : fact, fact instanceof Deleted);
        return own == null ? PlainSentence.of(this, fact, before) : own;
    }

    /** Returns null if the rule has none or, where it must fit, if it speaks of fields that this fact does not have. */
    @Nullable
    String ownSentence(Object fact, boolean mustFit) {
        Template sentence = branch.sentence;
        if (sentence == null
                || (mustFit && sentence.places().stream().anyMatch(place -> valueAt(place.path(), fact) == null))) {
            return null;
        }
        return sentence.render(path -> valueAt(path, fact), FactWriter::words);
    }

    private @Nullable Object valueAt(List<String> path, Object fact) {
        return branch.names.contains(path.get(0)) ? variable(path) : FactWriter.follow(fact, path);
    }

    /** Returns each test that the rule made, with the values that went into it. It has none unless those were kept. */
    List<String> comparisons() {
        return comparisons(true);
    }

    private List<String> comparisons(boolean withJoins) {
        List<String> told = new ArrayList<>();
        int next = branch.names.size() + 1;
        for (Compared comparison : values.length < next ? List.<Compared>of() : branch.comparisons) {
            List<String> shown = new ArrayList<>();
            for (String label : comparison.labels()) {
                Object value = values[next++];
                if (value != NamedValues.UNSHOWN) {
                    shown.add(label + " is " + PlainSentence.valueOf(value));
                }
            }
            if (!comparison.isJoin()) {
                told.add(comparison.text() + (shown.isEmpty() ? "" : " (" + String.join(", ", shown) + ")"));
            } else if (withJoins) {
                told.add(shown.size() == 2 ? shown.get(0) : comparison.text());
            }
        }
        return told;
    }

    /** Returns the tests that a sentence of the rule's own may not show, but for those that only join two facts, and then its totals. */
    List<String> checks() {
        List<String> checks = branch.sentence == null ? new ArrayList<>(0) : comparisons(false);
        int totals = branch.names.size() + 1;
        for (Compared comparison : branch.comparisons) {
            totals += comparison.labels().size();
        }
        for (int i = totals; i < values.length; i++) {
            checks.add(String.valueOf(values[i]));
        }
        return checks;
    }

    /** Returns what was not there, each completing the words "there was no". */
    List<String> absent() {
        if (branch.absences.isEmpty()) {
            return List.of();
        }
        Map<Object, String> absent = new LinkedHashMap<>();
        // A step that only gathers a total, or notes a change, has none of the firing's values.
        for (Absence absence : values == NO_VALUES ? List.<Absence>of() : branch.absences) {
            String what = absence.what().render(this::variable, FactWriter::literal);
            // Of alternatives that seek the same type, the match does not tell which one held.
            absent.merge(
                    absence.alternative() ? absence.type() : absence, what, (one, other) -> one + " or no " + other);
        }
        return List.copyOf(absent.values());
    }

    private @Nullable Object variable(List<String> path) {
        int index = branch.names.indexOf(path.get(0));
        return index < 0 ? null : FactWriter.follow(values[index], path.subList(1, path.size()));
    }
}
