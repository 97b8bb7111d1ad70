package dev.ponder.internal.run;

import dev.ponder.internal.codec.Deleted;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.model.Absence;
import dev.ponder.internal.model.Template;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One firing of a rule: what it rested on, and its variables as they were. Words are made only when asked for. */
@SuppressWarnings("ArrayRecordComponent") // A search keeps millions, and none is compared.
record Firing(
        Branch branch, List<Derivation> premises, @Nullable Object[] values) {
    /** Returns the same firing with one more premise. */
    Firing restingAlsoOn(Derivation premise) {
        return premises.contains(premise)
                ? this
                : new Firing(
                        branch,
                        Stream.concat(premises.stream(), Stream.of(premise)).toList(),
                        values);
    }

    /** Returns the sentence for a fact that this firing concluded. A name is a variable, or else a field of the fact. */
    String sentence(Object fact) {
        Template sentence = branch.sentence;
        if (sentence == null) {
            String rule = "The rule \"" + branch.rule.name() + "\"";
            return fact instanceof Deleted deleted
                    ? rule + " deletes " + FactText.of(FactWriter.fact(deleted.fact())) + "."
                    : rule + " concludes " + FactText.of(FactWriter.fact(fact)) + ".";
        }
        return sentence.render(path -> {
            Object value = branch.names.contains(path.get(0)) ? variable(path) : FactWriter.follow(fact, path);
            return value == null ? null : FactWriter.words(value);
        });
    }

    /** Returns what was not there, each completing the words "there was no". */
    List<String> absent() {
        Map<Object, String> absent = new LinkedHashMap<>();
        for (Absence absence : branch.absences) {
            String what = absence.what().render(path -> {
                Object value = variable(path);
                return value == null ? null : FactWriter.literal(value);
            });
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
