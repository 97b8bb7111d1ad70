package dev.ponder.internal.packs.coins.check;

import static dev.ponder.internal.check.ProofAudit.ruleOf;
import static java.util.Map.entry;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Step;
import dev.ponder.internal.check.ProofAudit;
import dev.ponder.internal.check.Rejection;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.packs.coins.check.Scale.World;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Checks that each step of a coin proof follows from its premises. Every fact rules some worlds out, and a step follows
 * when each world that it rules out was already ruled out by a premise. That holds whoever wrote the rule.
 */
final class CoinSteps {
    private static final Set<String> MARKS = SavedMark.KIND_OF_TYPE.keySet();
    static final Set<String> TYPES = Stream.concat(
                    MARKS.stream(), Stream.of("Coins", "Weighing", "Identified", "Ambiguous", "Contradiction"))
            .collect(Collectors.toUnmodifiableSet());

    /** What each shipped rule concludes and, for a mark, from what. A step must not borrow another's name. */
    static final Map<String, Shape> SHIPPED = Map.ofEntries(
            entry("Coins on a balanced scale are genuine", new Shape("Genuine", "Coins", "a balance")),
            entry("A coin that sat out a tilt is genuine", new Shape("Genuine", "Coins", "a tilt")),
            entry("A coin in the low pan can only be heavy", new Shape("Heavy", "Coins", "a tilt")),
            entry("A coin in the high pan can only be light", new Shape("Light", "Coins", "a tilt")),
            entry("A coin that went both ways is genuine", new Shape("Genuine", "Heavy", "Light")),
            entry("When the false coin is known to be light, any coin can only be light", new Shape("Light", "Coins")),
            entry("When the false coin is known to be heavy, any coin can only be heavy", new Shape("Heavy", "Coins")),
            entry("When every other coin is genuine, the one left is false", new Shape("Identified")),
            entry("The one coin left is false, though its weight is unknown", new Shape("Identified")),
            entry("When several coins are left, any of them may be false", new Shape("Ambiguous")),
            entry("When no coin is left, the weighings conflict", new Shape("Contradiction")));

    /** The shipped rules that leave no step. */
    static final Set<String> BOOKKEEPING = Set.of(
            "Turn to the next weighing",
            "Read the weighing again when a mark is withdrawn",
            "List the coins that are not genuine",
            "Sort the coins into piles by their marks");

    private static final Set<String> OTHER_SHIPPED_TYPES =
            Set.of("Coin", "Suspicion", "GenuineMark", "WeightMark", "Suspects", "Verdict", "ShippedRules");

    private static final Pattern WEIGHING = Pattern.compile("(?i)weighing ");
    private static final Pattern WORD_CHARACTER = Pattern.compile("\\w");

    private final ProofAudit audit;
    private final Set<String> coins;
    private final Set<String> elsewhere;
    private final Map<Integer, Predicate<World>> allowedBy = new HashMap<>();
    private final Map<Integer, Set<World>> ruledOut = new HashMap<>();

    /** The type that a step concludes and, for a mark, the kinds of its premises in alphabetical order. */
    record Shape(String type, List<String> from) {
        Shape(String type, String... from) {
            this(type, List.of(from));
        }

        @Override
        public String toString() {
            return from.isEmpty() ? type : type + " from " + Words.and(from);
        }
    }

    /** Steps of the types that are checked elsewhere are passed over. */
    CoinSteps(ProofAudit audit, Set<String> coins, Set<String> elsewhere) {
        this.elsewhere = elsewhere;
        this.audit = audit;
        this.coins = coins;
    }

    void check() {
        for (Step step : audit.reasoning()) {
            audit.budget().checkTime();

            if (TYPES.contains(step.type()) && !MARKS.contains(step.type())) {
                allowedBy.put(step.id(), meaning(step.type(), Field.root(step.fact(), Rejection.name(step))));
            }
            if (!step.isGiven() && !elsewhere.contains(step.type())) {
                boolean shipped = audit.isShipped(ruleOf(step), SHIPPED.keySet());
                List<Step> premises = audit.premises(step);
                if (TYPES.contains(step.type()) && (shipped || premises.stream().allMatch(this::isKnown))) {
                    checkFollows(step, premises, shipped);
                }
                if (shipped) {
                    checkIsWhatItsRuleDoes(step, premises);
                }
            }
        }
    }

    private boolean isKnown(Step step) {
        return TYPES.contains(ProofAudit.typeOf(step)) || elsewhere.contains(ProofAudit.typeOf(step));
    }

    /** Returns the worlds that a fact about all the coins allows. */
    private Predicate<World> meaning(String type, Field fact) {
        return switch (type) {
            case "Coins" ->
                among(fact.get("names").list(Field::text), fact.get("fake").text());
            case "Weighing" -> Scale.read(fact.get("number").integer(), fact, coins)::allows;
            case "Identified" ->
                among(List.of(fact.get("coin").text()), fact.get("weight").text());
            case "Ambiguous" -> among(fact.get("coins").list(Field::text), "either");
            default -> world -> false;
        };
    }

    private static Predicate<World> among(List<String> names, String weight) {
        Set<String> index = new HashSet<>(names);
        boolean either = weight.equals("either") || weight.equals("unknown");
        return world -> index.contains(world.coin()) && (either || weight.equals(world.weight()));
    }

    /** Returns the worlds that a mark rules out: its coins' weights that its type does not name. */
    private List<World> ruledOutBy(Step step) {
        SavedMark mark = SavedMark.of(step).orElseThrow();
        if (mark.coins().isEmpty()) {
            throw new Rejection(step, "marks no coin");
        }
        for (JsonNode coin : mark.coins()) {
            if (!coin.isTextual() || !coins.contains(coin.asText())) {
                throw new Rejection(step, "marks " + Words.quote(coin.asText()) + ", which is not one of the coins");
            }
        }
        return mark.names().stream()
                .flatMap(coin -> World.of(coin).stream())
                .filter(world -> !world.weight().equalsIgnoreCase(mark.kind()))
                .toList();
    }

    private void checkFollows(Step step, List<Step> premises, boolean shipped) {
        List<Set<World>> marks = new ArrayList<>();
        List<Predicate<World>> broad = new ArrayList<>();
        for (Step premise : premises) {
            if (MARKS.contains(premise.type())) {
                marks.add(ruledOut.computeIfAbsent(premise.id(), id -> Set.copyOf(ruledOutBy(premise))));
            } else {
                broad.add(allowedBy.getOrDefault(premise.id(), world -> true));
            }
        }
        Predicate<World> conclusion = allowedBy.get(step.id());
        List<World> denied = conclusion == null
                ? ruledOutBy(step)
                : coins.stream()
                        .flatMap(coin -> World.of(coin).stream())
                        .filter(conclusion.negate())
                        .toList();
        if (conclusion != null) {
            // A verdict has many premises, each of them cited once. A mark has few, which many others may cite.
            marks = List.of(marks.stream().flatMap(Set::stream).collect(Collectors.toSet()));
        }
        for (World world : denied) {
            audit.budget().checkTime();
            if (marks.stream().noneMatch(mark -> mark.contains(world))
                    && broad.stream().allMatch(premise -> premise.test(world))) {
                if (!shipped && premises.stream().anyMatch(RecordsCheck::hasLabFields)) {
                    audit.doubtCustom(Rejection.name(step) + " may rest on a weighing's notes");
                    return;
                }
                if (shipped || !seeksUsersType(step)) {
                    throw new Rejection(
                            step,
                            "does not follow from its premises: " + world + " agrees with them all, but not with it");
                }
                audit.doubtCustom(Rejection.name(step) + " rests on the absence of a fact of the user's own type");
                return;
            }
        }
    }

    private static boolean seeksUsersType(Step step) {
        return ProofAudit.typesFoundAbsent(step)
                .anyMatch(type -> !TYPES.contains(type) && !OTHER_SHIPPED_TYPES.contains(type));
    }

    private void checkIsWhatItsRuleDoes(Step step, List<Step> premises) {
        Set<String> kinds = new TreeSet<>();
        for (Step premise : premises) {
            if (premise.type().equals("Weighing") && MARKS.contains(step.type())) {
                kinds.add(premise.fact().path("result").asText().equals("balanced") ? "a balance" : "a tilt");
                String label = premise.fact()
                        .path("id")
                        .asText(premise.fact().path("number").asText());
                if (!namesWeighing(step.text(), label)) {
                    throw new Rejection(step, "cites weighing " + Words.shorten(label) + ", but its sentence does not");
                }
            } else if (!premise.type().equals("Deleted")) {
                kinds.add(kindOf(premise));
            }
        }
        if (!MARKS.contains(step.type()) && !kinds.contains("Coins")) {
            throw new Rejection(step, "does not cite the given Coins that it rests on");
        }
        String subject = SavedMark.of(step)
                .map(mark -> Words.names(mark.names()))
                .orElse(step.fact().path("coin").asText());
        if (!step.text().contains(subject)) {
            throw new Rejection(step, "is about " + Words.quote(subject) + ", but its sentence is not");
        }

        Shape shape = new Shape(kindOf(step), MARKS.contains(step.type()) ? List.copyOf(kinds) : List.of());
        Shape expected = SHIPPED.get(ruleOf(step));
        if (!shape.equals(expected)) {
            throw new Rejection(step, "draws " + shape + ", but the rule that it names draws " + expected);
        }
    }

    private static String kindOf(Step step) {
        return SavedMark.KIND_OF_TYPE.getOrDefault(step.type(), step.type());
    }

    private static boolean namesWeighing(String sentence, String label) {
        return WEIGHING.matcher(sentence)
                .results()
                .map(word -> sentence.substring(word.end()))
                .anyMatch(rest -> rest.startsWith(label)
                        && !WORD_CHARACTER
                                .matcher(rest)
                                .region(label.length(), rest.length())
                                .lookingAt());
    }
}
