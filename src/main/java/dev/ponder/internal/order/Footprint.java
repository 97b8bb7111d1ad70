package dev.ponder.internal.order;

import dev.ponder.internal.drools.CompiledRule;
import dev.ponder.internal.drools.Phase;
import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.ShippedHashes;
import java.util.List;
import java.util.Optional;

/**
 * What a rule reads and writes.
 *
 * @param writes those that its text shows, in its consequence or in the functions that this calls
 * @param guesses if it also writes what its text does not show, then what that most likely is
 */
public record Footprint(Rule rule, CompiledRule compiled, List<Write> writes, List<Write> guesses) {
    /** These give a consequence the whole session. */
    private static final List<String> BACK_DOORS = List.of("getKieRuntime", "getKnowledgeRuntime", "getWorkingMemory");

    public List<Reading> readings() {
        return compiled.readings();
    }

    /** Returns whether it is one of the shipped rules, word for word. */
    public boolean isShipped() {
        return ShippedHashes.has(rule);
    }

    /** Returns whether it tests for what it concludes itself, so as not to conclude it twice. */
    public boolean isGuard(Reading reading) {
        return writes.stream()
                .anyMatch(write -> write.effect().kind() != Effect.Kind.BARE_SETTER && write.mayBe(reading.type()));
    }

    /** Returns false only if nothing that it does can depend on, or change, the facts of a type. */
    public boolean mayTouch(Class<?> type) {
        return mayChange(type)
                || readings().stream()
                        .anyMatch(reading -> reading.type().isAssignableFrom(type)
                                || !reading.entryPoint().isEmpty());
    }

    public boolean mayChange(Class<?> type) {
        return !guesses.isEmpty()
                || BACK_DOORS.stream().anyMatch(rule.consequence()::calls)
                || writes.stream().anyMatch(write -> write.mayBe(type));
    }

    public Optional<Phase> phase() {
        return Phase.named(compiled.group());
    }

    /** Returns whether their authors have left the order of two rules open. */
    boolean ties(Footprint other) {
        return compiled.group().equals(other.compiled.group())
                && compiled.salience() != null
                && compiled.salience().equals(other.compiled.salience());
    }

    /** Returns whether their authors have put this rule before another, by group or by salience. */
    public boolean isSetBefore(Footprint other) {
        if (!compiled.group().equals(other.compiled.group())) {
            return phase().isPresent()
                    && other.phase().isPresent()
                    && phase().get().compareTo(other.phase().get()) < 0;
        }
        Integer mine = compiled.salience();
        Integer theirs = other.compiled.salience();
        return mine != null && theirs != null && mine > theirs;
    }

    /** Returns a custom rule with a condition that reads a field of some type's facts. */
    public static Optional<Rule> readerOf(Class<?> type, String field, List<Footprint> rules) {
        return rules.stream()
                .filter(rule -> rule.readings().stream()
                                .anyMatch(reading -> reading.reads(field)
                                        && (reading.type().isAssignableFrom(type)
                                                || type.isAssignableFrom(reading.type())))
                        && !rule.isShipped())
                .map(Footprint::rule)
                .findFirst();
    }

    /** Returns whether it modifies or deletes facts of a type that another rule reads. */
    boolean disturbs(Footprint other) {
        return writes.stream()
                .filter(write -> !write.inserts())
                .anyMatch(write -> other.readings().stream().anyMatch(reading -> write.mayBe(reading.type())));
    }
}
