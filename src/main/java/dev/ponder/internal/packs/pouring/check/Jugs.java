package dev.ponder.internal.packs.pouring.check;

import dev.ponder.internal.json.Field;
import dev.ponder.internal.packs.pouring.PouringLimits;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The checker's own model of a pouring problem. */
final class Jugs {
    /** Stands for the tap as a source, and for the drain as a target. */
    static final int OUTSIDE = -1;

    final List<String> names;
    final long[] capacities;
    final State start;
    final boolean tap;
    final boolean drain;
    final Field goal;
    final boolean everyState;
    final boolean byVolume;

    /** The amounts that the goal wants: one for a measure or a total, and one a vessel otherwise, ascending for a split. */
    private final long[] wanted;

    private final boolean splits;
    private final boolean measures;
    private final boolean totals;
    private final int measuredIn;

    /** What each vessel holds. */
    static final class State {
        final long[] held;

        State(long[] held) {
            this.held = held;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof State that && Arrays.equals(held, that.held);
        }

        @Override
        public int hashCode() {
            long hash = 0;
            for (long amount : held) {
                hash = Long.rotateLeft((hash ^ amount) * 0x2545f4914f6cdd1dL, 29);
            }
            return Long.hashCode(hash);
        }

        @Override
        public String toString() {
            return LongStream.of(held).mapToObj(Long::toString).collect(Collectors.joining(","));
        }
    }

    Jugs(Field problem) {
        problem.only("vessels", "tap", "drain", "goal", "minimize", "facts", "asOf");
        List<Field> vessels = problem.get("vessels").list(vessel -> vessel.only("name", "capacity", "amount"));
        PouringLimits.VESSELS.check(vessels.size());
        names = vessels.stream().map(vessel -> vessel.get("name").text()).toList();
        capacities = vessels.stream()
                .mapToLong(vessel -> vessel.get("capacity").wholeNumber())
                .toArray();
        LongStream.of(capacities).forEach(PouringLimits.CAPACITY::check);
        if (names.isEmpty() || Set.copyOf(names).size() != names.size()) {
            throw problem.get("vessels").expected("at least one vessel, and each name once");
        }
        if (!List.of("moves", "volume").contains(problem.get("minimize").text())) {
            throw problem.get("minimize").expected("moves or volume");
        }
        start = state(
                problem.get("vessels"),
                vessels.stream().map(vessel -> vessel.get("amount")).toList());
        tap = problem.get("tap").bool();
        drain = problem.get("drain").bool();
        goal = problem.get("goal");
        everyState = goal.get("reachable").or(false, Field::bool);
        byVolume = !everyState && problem.get("minimize").text().equals("volume");
        splits = goal.get("split").isPresent();
        measures = goal.get("measure").isPresent();
        totals = goal.get("total").isPresent();
        measuredIn = goal.get("in").or(OUTSIDE, in -> names.indexOf(in.text()));
        if (everyState) {
            goal.only("reachable");
            wanted = new long[0];
        } else if (splits) {
            int parts = goal.only("split").get("split").integer();
            if (parts < 1 || parts > names.size()) {
                throw goal.get("split").expected("from 1 to the number of vessels");
            }
            // A total that does not divide wants a share that no vessel can hold.
            long share = total(start) % parts == 0 ? total(start) / parts : -1;
            wanted = IntStream.range(0, names.size())
                    .mapToLong(i -> i < parts ? share : 0)
                    .sorted()
                    .toArray();
        } else if (totals) {
            wanted = new long[] {goal.only("total").get("total").wholeNumber()};
        } else if (measures) {
            wanted = new long[] {goal.only("measure", "in").get("measure").wholeNumber()};
            if (goal.get("in").isPresent() && measuredIn < 0) {
                throw goal.get("in").expected("one of the vessels");
            }
        } else {
            wanted = state(goal.only("amounts").get("amounts")).held;
        }
    }

    /** Reads a list of amounts that must fit the vessels. */
    State state(Field list) {
        return state(list, list.list(amount -> amount));
    }

    private State state(Field place, List<Field> amounts) {
        long[] held = amounts.stream().mapToLong(Field::wholeNumber).toArray();
        if (held.length != capacities.length
                || IntStream.range(0, held.length).anyMatch(i -> held[i] > capacities[i])) {
            throw place.expected("amounts that fit the capacities " + new State(capacities));
        }
        return new State(held);
    }

    static long total(State state) {
        return LongStream.of(state.held).sum();
    }

    boolean meetsGoal(State state) {
        if (totals) {
            return total(state) == wanted[0];
        }
        if (measures) {
            return measuredIn == OUTSIDE
                    ? LongStream.of(state.held).anyMatch(amount -> amount == wanted[0])
                    : state.held[measuredIn] == wanted[0];
        }
        return Arrays.equals(wanted, splits ? LongStream.of(state.held).sorted().toArray() : state.held);
    }

    boolean wantsATotalOutOfReach() {
        return totals && (wanted[0] > total(new State(capacities)) || (!tap && !drain && wanted[0] != total(start)));
    }

    /** Returns whether the goal is a split into parts that are not whole. */
    boolean splitsUnevenly() {
        return splits && wanted[0] < 0;
    }

    /** A move shifts a whole content or a whole shortfall, so what divides all amounts and capacities always will. */
    boolean wantsOtherThanAMultipleOfTheGcd() {
        long gcd = LongStream.concat(LongStream.of(capacities), LongStream.of(start.held))
                .reduce(
                        0,
                        (a, b) ->
                                BigInteger.valueOf(a).gcd(BigInteger.valueOf(b)).longValue());
        return gcd > 1 && !splitsUnevenly() && LongStream.of(wanted).anyMatch(amount -> amount % gcd != 0);
    }

    /** Returns the state after a pour, a fill or an emptying; the same state if there is no such move. */
    State after(State state, int from, int to) {
        if (from == to || (from == OUTSIDE && !tap) || (to == OUTSIDE && !drain)) {
            return state;
        }
        long volume = Math.min(
                from == OUTSIDE ? Long.MAX_VALUE : state.held[from],
                to == OUTSIDE ? Long.MAX_VALUE : capacities[to] - state.held[to]);
        if (volume == 0) {
            return state;
        }
        long[] held = state.held.clone();
        if (from != OUTSIDE) {
            held[from] -= volume;
        }
        if (to != OUTSIDE) {
            held[to] += volume;
        }
        return new State(held);
    }

    /** Returns the liquid that a move shifts: all that vessels lose, and all that the tap adds. */
    static long volume(State before, State after) {
        long lost = IntStream.range(0, before.held.length)
                .mapToLong(i -> Math.max(0, before.held[i] - after.held[i]))
                .sum();
        return lost + Math.max(0, total(after) - total(before));
    }
}
