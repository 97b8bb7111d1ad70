package dev.ponder.internal.drl;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.vessels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.decision.RuleRef;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.packs.Packs;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.trace.TraceEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every shipped rule has a problem in which it does something, and a near miss in which it does not. */
class ShippedRulesTest {
    private static Ponder banningFullB;
    private static Ponder withoutSuspects;
    private static Ponder withdrawing;
    private static Ponder deducing;
    private static Ponder reporting;

    /** A run of the rules, watched by a trace. */
    private interface Trial extends Consumer<Consumer<TraceEvent>> {}

    private record Case(String rule, Trial fires, Trial nearMiss) {
        @Override
        public String toString() {
            return rule;
        }
    }

    @BeforeAll
    static void compileCompanions(@TempDir Path rules, @TempDir Path more) {
        banningFullB = Fixtures.withPouringRules(rules, """
                rule "B may not be full" when
                    $move : Move( $after : after ) $b : Vessel( name == "B" ) Amounts( roomIn( $b ) == 0 ) from $after
                then insert( new Ban( $move ) ); end
                rule "Nine will do" when $state : Amounts( total == 9 ) then insert( new Goal( $state ) ); end
                """);
        withdrawing = Fixtures.withCoinRules(more, """
                rule "Doubt once" when $mark : Genuine() not String() then delete( $mark ); insert( "done" ); end
                """);
        deducing = Fixtures.withRules(Fixtures.write(rules, "own/own.drl", """
                declare Stop @given @answer end
                rule "Stop" when Stop() then insert( new dev.ponder.deduction.Concluded( java.util.List.of() ) ); end
                """));
        reporting = Ponder.builder()
                .rules(Map.of(
                        "own/pack.yaml", "semantics: drools\nanswer: java.lang.String\n",
                        "own/own.drl", "rule \"Echo\" when String() then end"))
                .lazily()
                .build();
        withoutSuspects = Fixtures.withCoinRules(rules, """
                rule "Start over" when $coins : Coins() Coin( name == "stop" )
                then delete( $coins ); insert( new Contradiction() ); end
                """);
    }

    static List<Case> cases() {
        return List.of(
                new Case(
                        "Coins on a balanced scale are genuine",
                        weigh("coins: A-C\nA B even"),
                        weigh("coins: A-C\nA B up")),
                new Case(
                        "A coin that sat out a tilt is genuine",
                        weigh("coins: A-C\nA B up"),
                        weigh("coins: A-B\nA B up")),
                new Case("A coin in the low pan can only be heavy", weigh("A B up"), weigh("A C even\nA B up")),
                new Case("A coin in the high pan can only be light", weigh("A B up"), weigh("B C even\nA B up")),
                new Case(
                        "A coin that went both ways is genuine",
                        weigh("AB CD up\nAC BD up"),
                        weigh("AB CD up\nBA DC up")),
                new Case(
                        "When the false coin is known to be light, any coin can only be light",
                        known(Fake.LIGHT),
                        known(Fake.HEAVY)),
                new Case(
                        "When the false coin is known to be heavy, any coin can only be heavy",
                        known(Fake.HEAVY),
                        known(Fake.EITHER)),
                new Case("Turn to the next weighing", trial(withoutSuspects, coins("A B up")), weigh("A B up")),
                new Case(
                        "Read the weighing again when a mark is withdrawn",
                        trial(withdrawing, coins("coins: A-B\nA B even")),
                        trial(withdrawing, coins("coins: A-B\nA B up"))),
                new Case(
                        "List the coins that are not genuine",
                        weigh("coins: go"),
                        trial(withoutSuspects, coins("coins: stop"))),
                new Case(
                        "When every other coin is genuine, the one left is false",
                        weigh("A B up\nA C even"),
                        weigh("A B up\nC D even")),
                new Case(
                        "The one coin left is false, though its weight is unknown",
                        weigh("coins: A-C\nA B even"),
                        weigh("coins: A-C\nA B even\nA C up")),
                new Case(
                        "When several coins are left, any of them may be false",
                        weigh("coins: A-D\nA B even"),
                        weigh("coins: A-C\nA B even")),
                new Case(
                        "When no coin is left, the weighings conflict",
                        weigh("A B up\nA B down"),
                        weigh("A B up\nB A down")),
                new Case("Sort the coins into piles by their marks", advise(""), weigh("")),
                new Case(
                        "While several candidates are left, count the coins of each mark",
                        advise("coins: A-C\nA B even"),
                        advise("A B up\nA C even")),
                new Case(
                        "Coins of the same mark can be weighed against each other",
                        advise("AB CD up"),
                        advise("A B up")),
                new Case("A spare coin can even up an odd number of unknown coins", advise("A B even"), advise("")),
                new Case(
                        "A lone light and a lone heavy coin can share a pan",
                        advise("A B up"),
                        advise("coins: A-C\nA B up")),
                new Case(
                        "A lone light coin can be weighed against a third coin",
                        advise("coins: A-C\nA B up"),
                        advise("coins: A-B\nA B up")),
                new Case(
                        "The best weighing is the one whose worst result leaves the fewest candidates",
                        advise("coins: A-C"),
                        advise("coins: A-B")),
                new Case(
                        "Without a third coin or a like pair, no weighing can settle it",
                        advise("coins: A-B"),
                        advise("coins: A-C")),
                new Case(
                        "By cost, the first plan found is a cheapest one",
                        pour(vessels(2, 1).leastVolume(true)),
                        pour(vessels(2, 1))),
                new Case(
                        "A search of every state shows what each vessel can measure",
                        explore(PONDER, 2),
                        pour(vessels(2, 1).measure(3))),
                new Case("No goal ends a search of every state", explore(banningFullB, 9), explore(banningFullB, 2)),
                new Case(
                        "When nothing more follows, the facts marked @answer are the answer",
                        trace -> deducing.withTrace(trace).decide("own", "{}"),
                        trace -> deducing.withTrace(trace).decide("own", "{\"facts\":[{\"type\":\"Stop\"}]}")),
                new Case(
                        "When the rules are done, the answer's facts and globals are reported",
                        trace -> reporting.withTrace(trace).decide("own", "{}"),
                        trace -> deducing.withTrace(trace).decide("own", "{}")),
                new Case(
                        "Vessels that hold the amount between them meet a total",
                        pour(vessels(3, 1).tap(true).total(4)),
                        pour(vessels(3, 1).total(2))),
                new Case(
                        "The total stays a multiple of the greatest common divisor",
                        pour(vessels(4, 2).total(3)),
                        pour(vessels(4, 2).total(2))),
                new Case(
                        "The vessels cannot hold more than their capacities",
                        pour(vessels(3, 1).total(5)),
                        pour(vessels(3, 1).total(4))),
                new Case(
                        "With no tap and no drain the total never changes",
                        pour(vessels(3, 1).total(2)),
                        pour(vessels(3, 1).drain(true).total(2))),
                new Case("A weighing that is marked void is set aside", voiding("void"), voiding("voided")),
                new Case(
                        "Pour until the source is empty or the target is full",
                        pour(vessels(2, 1)),
                        pour(vessels(2, 0).measure(4))),
                new Case(
                        "Fill a vessel from the tap",
                        pour(vessels(2, 1).tap(true)),
                        pour(vessels(2).tap(true).measure(4))),
                new Case(
                        "Empty a vessel down the drain",
                        pour(vessels(2).drain(true).measure(0)),
                        pour(vessels(0).drain(true).measure(1))),
                new Case(
                        "Equal shares and nothing else meet a split",
                        pour(vessels(2, 1)),
                        pour(PouringProblem.builder()
                                .vessel(2, 2)
                                .vessel(1, 0)
                                .vessel(1, 1)
                                .tap(true)
                                .split(1))),
                new Case(
                        "A vessel that holds the amount meets a measure",
                        pour(vessels(3, 1).measure(2, "A")),
                        pour(vessels(3, 1).measure(2, "B"))),
                new Case(
                        "The wanted amounts meet a target",
                        pour(vessels(3, 1).amounts(2, 1)),
                        pour(vessels(3, 1).amounts(2, 0))),
                new Case(
                        "An odd total cannot be halved",
                        pour(vessels(7, 4, 3)),
                        pour(vessels(7, 4, 3).split(3))),
                new Case(
                        "A total cannot be split into parts that do not divide it",
                        pour(vessels(7, 4, 3).split(3)),
                        pour(vessels(6, 4, 3).split(3))),
                new Case(
                        "Every amount stays a multiple of the greatest common divisor",
                        pour(vessels(6, 2, 4)),
                        pour(PouringProblem.builder().vessel(6, 5).vessel(2, 1).vessel(4, 0))),
                new Case("The first layer holds the start", pour(vessels(8, 5, 3)), pour(vessels(7, 4, 3))),
                new Case(
                        "A banned move is struck out",
                        trial(banningFullB, vessels(2, 1)),
                        trial(banningFullB, vessels(2, 3))),
                new Case(
                        "A move that is not banned leads to the next layer",
                        trial(banningFullB, vessels(2, 3)),
                        trial(banningFullB, vessels(2, 1))),
                new Case(
                        "The next layer begins when this one is spent",
                        pour(vessels(2, 1).measure(1)),
                        pour(vessels(2, 1).measure(2))),
                new Case(
                        "A start that meets the goal needs no move",
                        pour(vessels(2, 1).measure(2)),
                        pour(vessels(2, 1).measure(1))),
                new Case(
                        "The first plan found is a shortest one",
                        pour(vessels(2, 1).measure(1)),
                        pour(vessels(2, 1).measure(2))),
                new Case(
                        "A search that runs out of states has no plan",
                        pour(vessels(2, 1).measure(3)),
                        pour(vessels(2, 1).measure(1))));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void firesWhereItShouldAndNotOnANearMiss(Case rule) throws IOException {
        RuleRef ref = fired(rule.fires()).stream()
                .filter(each -> each.name().equals(rule.rule()))
                .findFirst()
                .orElse(null);
        assertThat(ref).as("it fired").isNotNull();
        assertThat(Files.readAllLines(Path.of("rules", ref.file())).get(ref.line() - 1))
                .isEqualTo("rule \"" + rule.rule() + "\"");
        assertThat(fired(rule.nearMiss())).doesNotContain(ref);
    }

    @Test
    void noShippedRuleLacksACase() {
        assertThat(shippedRules())
                .filteredOn(rule -> !rule.ref().file().startsWith("fakes/"))
                .extracting(Rule::name)
                .containsExactlyInAnyOrderElementsOf(
                        cases().stream().map(Case::rule).toList());
    }

    /** Its rules have theirs in its case files. Only a user's rule can make the one fire that is left. */
    @Test
    void theCasesOfFakesFireEachRuleAndMissEachThatLeavesAStep() throws IOException {
        Outcome run = Outcome.of("", "rules", "test", "fakes");
        StringBuilder missed = new StringBuilder();
        for (RuleFile file : RuleFolder.bundled().cases()) {
            Pattern.compile("never-fires:\n(    - .*\n)+")
                    .matcher(file.text())
                    .results()
                    .forEach(list -> missed.append(list.group()));
        }

        assertThat(run.exit()).isZero();
        assertThat(run.out().lines().skip(1))
                .singleElement()
                .asString()
                .contains("A coin that is known to be genuine is no suspect");
        assertThat(shippedRules())
                .filteredOn(rule -> rule.ref().file().startsWith("fakes/") && !rule.isBookkeeping())
                .extracting(Rule::name)
                .allSatisfy(name -> assertThat(missed).contains(name));
    }

    @Test
    void everyRuleThatLeavesAStepHasASentence() {
        assertThat(shippedRules()).allMatch(rule -> rule.isBookkeeping() || rule.sentence() != null);
    }

    @Test
    void theShippedListIsUpToDate() {
        assertThat(deducing.rules("own").custom()).containsExactly("own/own.drl");
        for (String pack : Packs.shippedNames()) {
            assertThat(PONDER.rules(pack).isShipped())
                    .as(
                            "rules/ differs from rules/shipped.tsv (%s); docs/architecture.md has the command",
                            PONDER.rules(pack))
                    .isTrue();
        }
    }

    private static List<Rule> shippedRules() {
        return RuleFolder.bundled().parsed(any -> true).stream()
                .flatMap(file -> file.model().rules().stream())
                .toList();
    }

    private static List<RuleRef> fired(Trial trial) {
        List<RuleRef> rules = new ArrayList<>();
        trial.accept(event -> {
            if (event instanceof TraceEvent.Fired fired && !fired.effects().isEmpty()) {
                rules.add(fired.rule());
            }
        });
        return rules;
    }

    private static Trial weigh(String typed) {
        return trial(PONDER, coins(typed));
    }

    private static Trial advise(String typed) {
        return trace ->
                PONDER.withTrace(trace).advise(coins(typed.contains("coins:") ? typed : typed + "\ncoins: A-L"));
    }

    private static Trial explore(Ponder ponder, int total) {
        return trace -> ponder.withTrace(trace).explore(vessels(total, 1).build());
    }

    private static Trial voiding(String text) {
        return trial(
                PONDER,
                CoinProblem.builder()
                        .voidIf("status", text)
                        .weighing(List.of("A"), List.of("B"), Result.BALANCED, null, Map.of("Status", "VOID"))
                        .build());
    }

    private static Trial known(Fake fake) {
        return trial(PONDER, coins("", fake));
    }

    private static Trial pour(PouringProblem.Builder problem) {
        return trial(PONDER, problem);
    }

    private static Trial trial(Ponder ponder, CoinProblem problem) {
        return trace -> ponder.withTrace(trace).decide(problem);
    }

    private static Trial trial(Ponder ponder, PouringProblem.Builder problem) {
        return trace -> ponder.withTrace(trace).decide(problem.build());
    }
}
