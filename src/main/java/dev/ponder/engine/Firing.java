package dev.ponder.engine;

import dev.ponder.json.FactText;
import dev.ponder.rules.Absence;
import dev.ponder.rules.Template;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One firing of a rule: what it rested on, and its variables as they were. Words are made only when asked for. */
final class Firing {
    private final Branch branch;
    private final List<Derivation> premises;
    private final @Nullable Object[] values;

    Firing(Branch branch, List<Derivation> premises, @Nullable Object[] values) {
        this.branch = branch;
        this.premises = premises;
        this.values = values;
    }

    Branch branch() {
        return branch;
    }

    List<Derivation> premises() {
        return premises;
    }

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
        Template sentence = branch.rule().sentence();
        if (sentence == null) {
            String rule = "The rule \"" + branch.rule().name() + "\"";
            return fact instanceof Deleted deleted
                    ? rule + " deletes " + FactText.of(Values.fact(deleted.fact())) + "."
                    : rule + " concludes " + FactText.of(Values.fact(fact)) + ".";
        }
        return sentence.render(path -> {
            Object value = branch.names().contains(path.get(0)) ? variable(path) : Values.follow(fact, path);
            return value == null ? null : Values.words(value);
        });
    }

    /** Returns what was not there, each completing the words "there was no". */
    List<String> absent() {
        Map<Object, String> absent = new LinkedHashMap<>();
        for (Absence absence : branch.absences()) {
            String what = absence.what().render(path -> {
                Object value = variable(path);
                return value == null ? null : Values.literal(value);
            });
            // Of alternatives that seek the same type, the match does not tell which one held.
            absent.merge(
                    absence.alternative() ? absence.type() : absence, what, (one, other) -> one + " or no " + other);
        }
        return List.copyOf(absent.values());
    }

    private @Nullable Object variable(List<String> path) {
        int index = branch.names().indexOf(path.get(0));
        return index < 0 ? null : Values.follow(values[index], path.subList(1, path.size()));
    }
}
