package dev.ponder.internal.order;

import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.model.Effect;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Which rules can change what which others read. A rule is its position in a list, in the order of their names. */
final class RuleGraph {
    /**
     * The way in which one rule bears on another.
     *
     * @param certain false if the write is a guess, or can only take facts away from a pattern: no cycle through that is an error
     */
    record Link(int from, int to, Reading reading, Write write, boolean certain) {}

    private final List<Footprint> rules;

    /** For each rule, those that it follows from by certain links alone, however indirectly. */
    private final BitSet[] certainly;

    /** The same by all links, but for uncertain ones that close a cycle. */
    private final BitSet[] upstream;

    RuleGraph(List<Footprint> rules) {
        this.rules = rules;
        certainly = new BitSet[rules.size()];
        upstream = new BitSet[rules.size()];
        BitSet[] uncertain = new BitSet[rules.size()];
        for (int to = 0; to < rules.size(); to++) {
            certainly[to] = new BitSet();
            uncertain[to] = rivalsOf(to);
            for (Link link : linksTo(to)) {
                (link.certain ? certainly : uncertain)[to].set(link.from);
            }
            upstream[to] = (BitSet) certainly[to].clone();
        }
        BitSet[] possibly = new BitSet[rules.size()];
        for (int to = 0; to < rules.size(); to++) {
            possibly[to] = (BitSet) certainly[to].clone();
            possibly[to].or(uncertain[to]);
        }
        close(certainly);
        close(possibly);
        for (int to = 0; to < rules.size(); to++) {
            for (int from : uncertain[to].stream().toArray()) {
                upstream[to].set(from, upstream[to].get(from) || !possibly[from].get(to));
            }
        }
        close(upstream);
    }

    /** Of the rules in an activation group the first to fire cancels the others. */
    private BitSet rivalsOf(int rule) {
        BitSet rivals = new BitSet();
        String group = rules.get(rule).compiled().activationGroup();
        for (int earlier = 0; group != null && earlier < rule; earlier++) {
            rivals.set(earlier, group.equals(rules.get(earlier).compiled().activationGroup()));
        }
        return rivals;
    }

    private static void close(BitSet[] sources) {
        for (int via = 0; via < sources.length; via++) {
            for (BitSet each : sources) {
                if (each.get(via)) {
                    each.or(sources[via]);
                }
            }
        }
    }

    List<Link> linksTo(int to) {
        Footprint reader = rules.get(to);
        List<Link> links = new ArrayList<>();
        for (Reading reading : reader.readings()) {
            boolean negative = reading.use().isNegative();
            for (int from = 0; from < rules.size(); from++) {
                Footprint writer = rules.get(from);
                if (negative && reader.isSetBefore(writer)) {
                    continue;
                }
                for (Write write : writer.writes()) {
                    if (write.effect().kind() != Effect.Kind.BARE_SETTER && write.affects(reading)) {
                        links.add(new Link(
                                from,
                                to,
                                reading,
                                write,
                                reading.use() != Reading.Use.COMPARED && !write.onlyRemovesFrom(reading)));
                    }
                }
                for (Write guess : writer.guesses()) {
                    if (guess.affects(reading)) {
                        links.add(new Link(from, to, reading, guess, false));
                    }
                }
            }
        }
        return links;
    }

    /** Returns the rules that can change what a rule's {@code not}s and totals test, directly or through others. */
    BitSet behind(int rule, Predicate<Reading> tests) {
        BitSet behind = new BitSet();
        for (Link link : linksTo(rule)) {
            if (link.reading.use() != Reading.Use.PRESENT
                    && tests.test(link.reading)
                    && upstream[rule].get(link.from)) {
                behind.set(link.from);
                behind.or(upstream[link.from]);
            }
        }
        return behind;
    }

    boolean follows(int later, int earlier) {
        return upstream[later].get(earlier);
    }

    boolean closesCycle(Link link) {
        return link.certain && certainly[link.from].get(link.to);
    }

    /** Returns a shortest cycle that begins with a link which closes one. */
    List<Link> cycleOf(Link first) {
        Map<Integer, Link> onward = new HashMap<>();
        Deque<Integer> unread = new ArrayDeque<>(List.of(first.from));
        while (!onward.containsKey(first.to)) {
            for (Link link : linksTo(unread.remove())) {
                if (link.certain && link.from != first.from && onward.putIfAbsent(link.from, link) == null) {
                    unread.add(link.from);
                }
            }
        }
        List<Link> cycle = new ArrayList<>(List.of(first));
        for (int at = first.to; at != first.from; at = cycle.get(cycle.size() - 1).to) {
            cycle.add(Objects.requireNonNull(onward.get(at)));
        }
        return cycle;
    }
}
