package dev.ponder.internal.order;

import dev.ponder.engine.Fact;
import dev.ponder.internal.drools.CompiledRule;
import dev.ponder.internal.drools.Phase;
import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.ShippedHashes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * The order of rules that have one group and one salience. It is that of their names, but for this: a rule with a {@code not}
 * or a total comes after all that can change what those test. Drools fires the first rule that has a match, so by then they
 * are at rest.
 *
 * <p>Those rules are brought forward, and the waiting one is not put back, so it keeps its place before its own fallbacks.
 */
public final class FiringOrder {
    /** Where shipped rules are lent one fact at a time, by a rule in the group {@code next}. */
    public static final String TURNS = "current";

    private static final Comparator<Rule> AS_WRITTEN = Comparator.comparing(
                    (Rule rule) -> rule.ref().file())
            .thenComparingInt(rule -> rule.span().start());

    private final List<Footprint> rules;
    private final RuleGraph graph;
    private final BitSet placed = new BitSet();
    private final BitSet waiting = new BitSet();
    private final List<Rule> order = new ArrayList<>();
    private final Map<String, Phase> phases = new HashMap<>();

    public FiringOrder(List<Footprint> all) {
        boolean waits = all.stream()
                .anyMatch(rule -> !rule.isShipped()
                        && rule.readings().stream().anyMatch(each -> each.use().isNegative()));
        rules = all.stream().map(FiringOrder::asItBearsOnOthers).toList();
        graph = new RuleGraph(waits ? rules : List.of());
        for (int i = 0; i < rules.size(); i++) {
            Footprint rule = rules.get(i);
            boolean later = waits && mustOutwaitTurns(i);
            rule.phase()
                    .ifPresent(phase -> phases.put(
                            rule.rule().key(),
                            !later ? phase : phase == Phase.MAIN ? Phase.MAIN_LATER : Phase.NEXT_LATER));
            if (waits) {
                place(i);
            } else {
                order.add(rule.rule());
            }
        }
    }

    /** The shipped rules are sound in their own order, and nothing waits for their bookkeeping or their verdict. */
    private static Footprint asItBearsOnOthers(Footprint rule) {
        if (!ShippedHashes.hasName(rule.rule())) {
            return rule;
        }
        CompiledRule compiled = rule.compiled();
        boolean silent = rule.rule().isBookkeeping() || !rule.phase().equals(Optional.of(Phase.MAIN));
        return new Footprint(
                rule.rule(),
                new CompiledRule(
                        compiled.readings().stream()
                                .filter(each -> each.use() == Reading.Use.PRESENT || !rule.isShipped())
                                .toList(),
                        compiled.facts(),
                        compiled.group(),
                        // A turn begins when all else is at rest, so these saliences only order the rules of a turn.
                        rule.isShipped() && takesTurns(rule) ? Integer.valueOf(0) : compiled.salience(),
                        compiled.activationGroup()),
                silent ? List.of() : rule.writes(),
                List.of());
    }

    private void place(int rule) {
        if (!placed.get(rule)) {
            placed.set(rule);
            waiting.set(rule);
            graph.behind(rule, any -> true).stream()
                    .filter(other -> !graph.follows(other, rule))
                    .forEach(this::bringForward);
            waiting.clear(rule);
            order.add(rules.get(rule).rule());
        }
    }

    /** A rule that changes a fact does not overtake one that reads it, so a third rule's wait alters nothing between them. */
    private void bringForward(int rule) {
        for (int earlier = 0; earlier < rule; earlier++) {
            int reader = earlier;
            if (!placed.get(reader)
                    && rules.get(rule).disturbs(rules.get(reader))
                    && waiting.stream().noneMatch(each -> graph.follows(reader, each))) {
                bringForward(reader);
            }
        }
        place(rule);
    }

    /** A rule that takes part in the turns, or guards what the shipped rules conclude too, fires among them. */
    private boolean mustOutwaitTurns(int index) {
        Footprint rule = rules.get(index);
        if (takesTurns(rule)
                || ShippedHashes.hasName(rule.rule())
                || rule.phase().equals(Optional.of(Phase.VERDICT))) {
            return false;
        }
        return graph
                .behind(index, reading -> !(rule.isGuard(reading) && Fact.class.isAssignableFrom(reading.type())))
                .stream()
                .anyMatch(other -> takesTurns(rules.get(other))
                        && ShippedHashes.hasName(rules.get(other).rule()));
    }

    private static boolean takesTurns(Footprint rule) {
        return rule.readings().stream().anyMatch(reading -> reading.entryPoint().equals(TURNS));
    }

    public void applyTo(RuleBase base, List<String> focus) {
        base.arrange(order, phases, focus);
    }

    /** Puts rules in the order of their places instead. Only the shipped verdict keeps its group. */
    public static void keepAsWritten(RuleBase base, List<String> focus) {
        List<Rule> order = base.rules().stream().sorted(AS_WRITTEN).toList();
        base.arrange(
                order,
                order.stream()
                        .filter(ShippedHashes::hasName)
                        .collect(Collectors.toMap(Rule::key, any -> Phase.VERDICT)),
                focus);
    }

    /** Reports each rule that, in the order of the files, may fire before one that it would wait for here. */
    public void findHaste(BiConsumer<Rule, String> traps) {
        for (int i : placed.stream().toArray()) {
            Footprint rule = rules.get(i);
            graph.behind(i, reading -> reading.use().isNegative() && !rule.isGuard(reading)).stream()
                    .filter(other -> !graph.follows(other, i))
                    .mapToObj(rules::get)
                    .filter(other -> rule.ties(other) && AS_WRITTEN.compare(rule.rule(), other.rule()) < 0)
                    .findFirst()
                    .ifPresent(other -> traps.accept(
                            rule.rule(),
                            rule.rule().ref().describe() + " has a not or a total, and fires before "
                                    + other.rule().ref().describe()
                                    + ", which can change what that tests; expected it later, or at a lower salience"));
        }
    }

    /** Reports each cycle through a {@code not} or a total that is no guard, unless a salience or a group settles it. */
    public void findCycles(BiConsumer<Rule, String> mistakes) {
        BitSet shown = new BitSet();
        for (int i : placed.stream().toArray()) {
            Footprint rule = rules.get(i);
            if (shown.get(i) || ShippedHashes.hasName(rule.rule()) || takesTurns(rule)) {
                continue;
            }
            graph.linksTo(i).stream()
                    .filter(link -> link.reading().use().isNegative()
                            && !rule.isGuard(link.reading())
                            && graph.closesCycle(link))
                    .filter(link -> rule.ties(rules.get(link.from()))
                            && !ShippedHashes.hasName(rules.get(link.from()).rule()))
                    .findFirst()
                    .map(graph::cycleOf)
                    .ifPresent(cycle -> {
                        cycle.forEach(link -> shown.set(link.to()));
                        mistakes.accept(rule.rule(), describe(cycle));
                    });
        }
    }

    private String describe(List<RuleGraph.Link> cycle) {
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < cycle.size(); i++) {
            Reading reading = cycle.get(i).reading();
            Write write = cycle.get((i + 1) % cycle.size()).write();
            String tests = reading.use() == Reading.Use.ABSENT
                    ? "needs there to be no "
                    : reading.use().isNegative() ? "takes a total of " : "needs ";
            steps.add(rules.get(cycle.get(i).to()).rule().ref().describe() + " " + tests
                    + reading.type().getSimpleName() + (write.inserts() ? " and concludes " : " and changes ")
                    + write.type().getSimpleName());
        }
        return "these rules wait for each other, so the answer would depend on their names: " + String.join("; ", steps)
                + "; expected no such cycle, or the line salience "
                + (Objects.requireNonNull(
                                rules.get(cycle.get(0).to()).compiled().salience())
                        + 1L)
                + " in the rule that is to go first";
    }
}
