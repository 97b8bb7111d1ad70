package dev.ponder.internal.run;

import dev.ponder.engine.Fact;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.drools.Match;
import dev.ponder.internal.drools.Phase;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.order.Footprint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a consequence hides what it writes, a {@code not} or a total may fire too soon. This notices when such a match is spoilt
 * afterwards, and fails the run if the answer rests on it.
 */
final class AbsenceWatch {
    private final List<Footprint> rules;
    private final FactOrigins origins;

    /** By rule: the firings since its group and salience were last at rest. */
    private final Map<Integer, List<Claim>> claims = new TreeMap<>();

    private final IdentityHashMap<Object, Claim> byMatch = new IdentityHashMap<>();
    private final Map<Class<?>, Change> lastChanges = new LinkedHashMap<>();
    private final Map<Integer, Set<Class<?>>> written = new HashMap<>();
    private final List<Spoilt> spoilt = new ArrayList<>();
    private int running;
    private long firings;
    private @Nullable Claim claim;

    private record Change(Class<?> type, int rule, long firing) {}

    /** A firing that rested on something not being there. Its steps are those from one position in the run up to another. */
    private static final class Claim {
        long firing;
        long from;
        long to;
        boolean broken;
    }

    private record Spoilt(int rule, Claim claim, Change by) {}

    AbsenceWatch(List<Footprint> rules, FactOrigins origins) {
        this.rules = rules;
        this.origins = origins;
    }

    void beforeFiring(Match match) {
        running = match.branch().index;
        firings++;
        Footprint rule = rules.get(running);
        boolean shipped = ShippedHashes.hasName(rule.rule());
        boolean turn = shipped && !rule.phase().equals(Optional.of(Phase.MAIN));
        for (int earlier : List.copyOf(claims.keySet())) {
            if (turn || rules.get(earlier).isSetBefore(rule)) {
                settle(earlier);
            }
        }
        claim = null;
        if (!shipped
                && rule.readings().stream().anyMatch(reading -> reading.use().isNegative())) {
            claim = new Claim();
            claim.firing = firings;
            claim.from = origins.position();
            claims.computeIfAbsent(running, any -> new ArrayList<>()).add(claim);
            byMatch.put(match.identity(), claim);
        }
    }

    void afterFiring() {
        if (claim != null) {
            claim.to = origins.position();
        }
    }

    void wrote(Object fact) {
        if (firings > 0) {
            lastChanges.put(fact.getClass(), new Change(fact.getClass(), running, firings));
            written.computeIfAbsent(running, any -> new HashSet<>()).add(fact.getClass());
        }
    }

    void matchChanged(Object identity) {
        Claim broken = byMatch.remove(identity);
        if (broken != null) {
            broken.broken = true;
        }
    }

    private void settle(int rule) {
        Set<Class<?>> own = written.getOrDefault(rule, Set.of());
        Optional<Change> last = rules.get(rule).readings().stream()
                .filter(reading ->
                        reading.use().isNegative() && own.stream().noneMatch(reading.type()::isAssignableFrom))
                .flatMap(reading -> lastChanges.values().stream()
                        .filter(change -> reading.type().isAssignableFrom(change.type)))
                .max(Comparator.comparingLong(Change::firing));
        for (Claim each : Objects.requireNonNull(claims.remove(rule))) {
            last.filter(change -> each.broken && change.firing > each.firing)
                    .ifPresent(change -> spoilt.add(new Spoilt(rule, each, change)));
        }
    }

    void requireSound(Derivation verdict) {
        List.copyOf(claims.keySet()).forEach(this::settle);
        if (spoilt.isEmpty()) {
            return;
        }
        NavigableSet<Long> cited = verdict.positions();
        for (Spoilt each : spoilt) {
            if (!cited.subSet(each.claim.from, each.claim.to).isEmpty() || mayHavePrevented(each.rule)) {
                String type = each.by.type.getSimpleName();
                throw new RuleFailureException(
                        rules.get(each.rule).rule().ref().describe() + " took it that there was no further "
                                + type + ", and then "
                                + rules.get(each.by.rule).rule().ref().describe()
                                + " made or changed one; expected each consequence to show what it inserts, as in insert( new "
                                + type
                                + "( ... ) ), so that a rule can wait for it");
            }
        }
    }

    /** A firing can also decide an answer by what it prevents, or leads others to prevent, and no proof cites that. */
    private boolean mayHavePrevented(int rule) {
        Footprint writer = rules.get(rule);
        if (Stream.concat(writer.writes().stream(), writer.guesses().stream())
                .allMatch(write -> write.effect().kind() == Effect.Kind.INSERT_LOGICAL)) {
            return false;
        }
        Set<Class<?>> types = written.getOrDefault(rule, Set.of());
        return writer.writes().stream().anyMatch(write -> !write.inserts())
                || types.stream().anyMatch(Fact.class::isAssignableFrom)
                || rules.stream()
                        .anyMatch(other -> !other.isShipped()
                                && other.readings().stream()
                                        .anyMatch(
                                                reading -> types.stream().anyMatch(reading.type()::isAssignableFrom)));
    }
}
