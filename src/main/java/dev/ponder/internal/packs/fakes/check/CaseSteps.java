package dev.ponder.internal.packs.fakes.check;

import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Checks the cases of a proof. A case stands for the worlds that it describes. A step is sound when each world that it leaves
 * behind would need too many of the cited results to be wrong, and that holds whoever wrote the rule.
 */
final class CaseSteps {
    static final Set<String> TYPES = Set.of("Case", "Stands", "RuledOut");

    private final ProofAudit audit;
    private final int lies;
    private final Map<Integer, List<Step>> argumentsAbout = new HashMap<>();
    private final Set<Integer> ends = new HashSet<>();

    /** A case, its worlds, and what the steps that led to it have cited. */
    private record Reached(Step step, List<World> worlds, BitSet weighings, Set<String> genuine) {}

    private record Pile(Set<String> coins, int min, int max) {}

    CaseSteps(ProofAudit audit, int lies) {
        this.audit = audit;
        this.lies = lies;
    }

    /** Returns the ids of the steps that end a case. */
    Set<Integer> check(Step first, List<World> worlds) {
        for (Step step : audit.reasoning()) {
            if (TYPES.contains(step.type())) {
                Step about = audit.premises(step).stream()
                        .filter(premise -> premise.type().equals("Case") || premise.equals(first))
                        .reduce((earlier, later) -> later)
                        .orElseThrow(() -> new Rejection(step, "cites no case that it is about"));
                argumentsAbout
                        .computeIfAbsent(about.id(), any -> new ArrayList<>())
                        .add(step);
            }
        }
        Deque<Reached> open = new ArrayDeque<>(List.of(new Reached(first, worlds, new BitSet(), Set.of())));
        while (!open.isEmpty()) {
            audit.budget().checkTime();
            argue(open.pop()).forEach(open::push);
        }
        return ends;
    }

    private List<Reached> argue(Reached before) {
        List<Step> arguments = argumentsAbout.getOrDefault(before.step.id(), List.of());
        if (arguments.isEmpty()) {
            throw new Rejection(before.step, "is a case that is never brought to an end");
        }
        Step lead = arguments.get(0);
        BitSet cited = (BitSet) before.weighings.clone();
        Set<String> genuine = new HashSet<>(before.genuine);
        for (Step premise : audit.premises(lead)) {
            if (premise.type().equals("Weighing")) {
                cited.set(
                        Field.root(premise.fact(), "its weighing").get("number").integer());
            } else if (premise.type().equals("Genuine")) {
                genuine.add(premise.fact().path("coin").asText());
            }
        }
        List<Reached> next = new ArrayList<>();
        List<World> rest = before.worlds;
        for (Step step : arguments) {
            if (!step.from().equals(lead.from())
                    || (arguments.size() > 1 && !step.type().equals("Case"))) {
                throw new Rejection(step, "is a second argument about the case of step " + before.step.id());
            }
            if (step.type().equals("Case")) {
                Map<Boolean, List<World>> parts = rest.stream().collect(Collectors.partitioningBy(describedBy(step)));
                rest = parts.getOrDefault(false, List.of());
                next.add(new Reached(step, parts.getOrDefault(true, List.of()), cited, genuine));
                checkLies(step, parts.getOrDefault(true, List.of()));
            } else {
                ends.add(step.id());
            }
        }
        if (lead.type().equals("Stands")) {
            checkStands(lead, before);
            return next;
        }
        for (World world : rest) {
            if (world.wrong.stream().filter(cited::get).limit(lies + 1L).count() <= lies
                    && world.coins.stream().noneMatch(genuine::contains)) {
                throw new Rejection(
                        lead, "does not follow from its premises: " + world + " agrees with them, but is left behind");
            }
        }
        return next;
    }

    private static Predicate<World> describedBy(Step step) {
        Field fact = Field.root(step.fact(), Rejection.name(step));
        String weight = fact.get("weight").text();
        List<Pile> piles = fact.get("piles")
                .list(pile -> new Pile(
                        new HashSet<>(pile.get("coins").list(Field::text)),
                        pile.get("min").integer(),
                        pile.get("max").integer()));
        return world -> {
            if (world.sign != 0 && !weight.equals("either") && !weight.equals(world.weight())) {
                return false;
            }
            int placed = 0;
            for (Pile pile : piles) {
                int count = 0;
                for (String coin : world.coins) {
                    count += pile.coins.contains(coin) ? 1 : 0;
                }
                if (count < pile.min || count > pile.max) {
                    return false;
                }
                placed += count;
            }
            return placed == world.coins.size();
        };
    }

    private static List<Integer> numbers(Step step, String field) {
        return Field.root(step.fact(), Rejection.name(step)).get(field).items().stream()
                .map(Field::integer)
                .toList();
    }

    private void checkLies(Step step, List<World> worlds) {
        List<Integer> wrong = numbers(step, "wrong");
        List<Integer> doubted = numbers(step, "doubted");
        for (World world : wrong.isEmpty() && doubted.isEmpty() ? List.<World>of() : worlds) {
            if (!wrong.stream().allMatch(world.wrong::get)
                    || (!doubted.isEmpty() && doubted.stream().noneMatch(world.wrong::get))) {
                throw new Rejection(step, "says that a result is wrong, but with " + world + " it is true");
            }
        }
    }

    private void checkStands(Step step, Reached standing) {
        List<Integer> wrong = numbers(standing.step, "wrong");
        standing.worlds.stream()
                .filter(world -> wrong.size() > lies || world.wrong.cardinality() != wrong.size())
                .findFirst()
                .ifPresent(world -> audit.fallsShort(
                        Rejection.name(step) + " lets " + world + " stand, which does not account for every result"));
    }
}
