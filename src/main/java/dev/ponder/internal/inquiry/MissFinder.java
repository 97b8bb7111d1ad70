package dev.ponder.internal.inquiry;

import dev.ponder.internal.codec.NamedValues;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.referee.Referee;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds how near the rules came to making a fact, as things stand when they have stopped or at some moment before. */
final class MissFinder {
    static final String FIRED = "fired, but ";

    private static final int DEEPEST = 12;
    private static final int NEAREST_ROWS = 3;

    final Referee referee;
    final History history;
    final Evidence evidence;
    final Budget budget;

    private final List<Footprint> footprints;
    private final Map<List<?>, List<Miss>> known = new HashMap<>();
    private int depth;
    private final Set<List<?>> overtaken = new HashSet<>();
    private final Hindsight hindsight;

    /** The rule that is about to fire, or null at the end. */
    private final @Nullable Rule next;

    MissFinder(
            Referee referee,
            History history,
            Evidence evidence,
            List<Footprint> footprints,
            Budget budget,
            Hindsight hindsight,
            @Nullable Rule next) {
        this.hindsight = hindsight;
        this.next = next;
        this.referee = referee;
        this.history = history;
        this.evidence = evidence;
        this.footprints = footprints;
        this.budget = budget;
    }

    boolean isInserted(Class<?> type) {
        return footprints.stream()
                .anyMatch(rule -> Stream.concat(rule.writes().stream(), rule.guesses().stream())
                        .anyMatch(write -> write.inserts() && Maker.mayBe(rule, write, type)));
    }

    boolean isSet(Class<?> type, String field) {
        return footprints.stream()
                .flatMap(rule -> rule.writes().stream())
                .anyMatch(write -> !write.inserts()
                        && write.mayBe(type)
                        && write.effect().fields().containsKey(field));
    }

    /** Takes note if a test that failed is of a field that some rule has changed. */
    Miss.Obstacle noting(Miss.Obstacle obstacle, String test, @Nullable Object fact) {
        if (fact != null
                && NamedValues.in(test).values().stream().anyMatch(path -> history.hasChanged(fact, path.get(0)))) {
            overtaken.add(obstacle.identity());
        }
        return obstacle;
    }

    /** Returns the rules that might have made it, nearest first. One that would need that very fact is not among them. */
    List<Miss> of(WantedFact wanted) {
        List<?> key = List.of(wanted.type(), wanted.words());
        if (known.putIfAbsent(key, List.of()) == null && depth < DEEPEST) {
            depth++;
            List<Miss> misses = new ArrayList<>();
            for (Maker maker : Maker.of(wanted, footprints, referee.rules)) {
                misses.add(of(maker, wanted));
            }
            depth--;
            history.of(wanted)
                    .filter(version -> version.end != null
                            && version.step.rule() == null
                            && history.of(wanted).allMatch(each -> each.end != null))
                    .findFirst()
                    .ifPresent(gone -> footprints.stream()
                            .map(Footprint::rule)
                            .filter(rule -> Objects.requireNonNull(gone.end)
                                    .contains(rule.ref().place() + ")"))
                            .findFirst()
                            .ifPresent(rule -> misses.add(new Miss(
                                    rule,
                                    List.of(new Obstacles(rule, evidence)
                                            .other(
                                                    "did away with " + FactText.of(gone.step.json())
                                                            + ", which the problem gave",
                                                    "kept",
                                                    List.of(gone.step),
                                                    1))))));
            misses.sort(Comparator.comparingDouble(Miss::cost));
            Map<String, Integer> rows = new HashMap<>();
            for (Iterator<Miss> each = misses.iterator(); each.hasNext(); ) {
                Rule rule = each.next().rule();
                if (rule.row() != null && rows.merge(rule.ref().file(), 1, Integer::sum) > NEAREST_ROWS) {
                    each.remove();
                }
            }
            known.put(key, misses);
        }
        return Objects.requireNonNull(known.get(key));
    }

    Miss of(Maker maker, @Nullable WantedFact wanted) {
        Rule rule = maker.logic().rule();
        Obstacles words = new Obstacles(rule, evidence);
        NearestMatch.Way way = new NearestMatch(this, maker).find();
        List<Miss.Obstacle> obstacles = new ArrayList<>(way.obstacles());
        Optional<History.Version> gone = Optional.ofNullable(wanted)
                .flatMap(each -> history.of(each)
                        .filter(version -> version.end != null && rule.ref().equals(version.step.rule()))
                        .findFirst());
        if (gone.isPresent()) {
            obstacles.add(
                    0,
                    words.other(
                            "gave " + FactText.of(gone.get().step.json()) + ", but " + gone.get().end,
                            "kept",
                            List.of(gone.get().step),
                            obstacles.isEmpty() ? 0.5 : -0.5));
        } else if (obstacles.isEmpty() && next != null && next.key().equals(rule.key())) {
            obstacles.add(words.other(FIRED + "did not give that", "its consequence", List.of(), 2));
        } else if (obstacles.isEmpty() && history.firedOn(rule, way.found().facts())) {
            List<Derivation> instead = history.stepsBy(rule).limit(3).toList();
            obstacles.add(words.other(
                    FIRED
                            + (instead.isEmpty()
                                    ? "did not give that"
                                    : "gave "
                                            + Words.and(instead.stream()
                                                    .map(step -> FactText.of(step.json()))
                                                    .toList())),
                    "its consequence",
                    instead,
                    2));
        } else if (obstacles.isEmpty()) {
            obstacles.add(words.heldBack(
                    maker.logic().turns(),
                    referee.heldBack(way.found())
                            .orElseGet(() -> next == null
                                    ? history.whyNoTurn(maker.logic())
                                    : '"' + next.name() + "\" (" + next.ref().place() + ") fired first")));
        }
        Set<List<?>> changed = obstacles.stream()
                .map(Miss.Obstacle::identity)
                .filter(overtaken::contains)
                .collect(Collectors.toSet());
        Miss miss = new Miss(rule, obstacles);
        return next != null || gone.isPresent() || changed.isEmpty() ? miss : hindsight.instead(maker, miss, changed);
    }
}
