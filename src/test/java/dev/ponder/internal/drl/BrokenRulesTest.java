package dev.ponder.internal.drl;

import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.withCoinRules;
import static dev.ponder.testing.Fixtures.withRules;
import static dev.ponder.testing.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.error.LimitException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.model.Mistake;
import dev.ponder.limits.Limits;
import dev.ponder.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class BrokenRulesTest {
    @TempDir
    Path folder;

    static Stream<Named<String>> brokenFiles() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/broken-rules.txt"))
                        .split("(?m)^=== "))
                .skip(1)
                .map(section -> section.split("\n", 2))
                .map(parts -> Named.of(
                        parts[0],
                        (parts[1].startsWith("package") ? "" : "package mine;\nimport dev.ponder.coins.*;\n")
                                + parts[1]));
    }

    @ParameterizedTest
    @MethodSource("brokenFiles")
    void everyMistakeIsReportedAtItsLineAndNothingElseIs(String marked) {
        String drl = marked.replaceAll(" <<< .*", "");
        List<Mistake> mistakes = Fixtures.core(withRules(write(folder, "coins/mine.drl", drl)))
                .catalog()
                .pack("coins")
                .mistakes();

        List<String> lines = marked.lines().toList();
        assertThat(mistakes)
                .extracting(Mistake::line)
                .as("%s", mistakes)
                .isEqualTo(IntStream.rangeClosed(1, lines.size())
                        .filter(line -> lines.get(line - 1).contains(" <<< "))
                        .boxed()
                        .toList());
        for (Mistake mistake : mistakes) {
            String[] expected = lines.get(mistake.line() - 1).split(" <<< ", 2);
            assertThat(mistake.file()).isEqualTo("coins/mine.drl");
            assertThat(mistake.source()).isEqualTo(expected[0]);
            assertThat(mistake.cause())
                    .contains(expected[1])
                    .doesNotContain("Lambda", ".java", "-1", "[ERR", "Exception");
        }
    }

    @Test
    void decidingStopsAtTheFirstMistakeWhateverTheLineEnds() {
        String drl =
                "\ufeffpackage mine;\r\n// 硬币\r\nimport dev.ponder.coins.*;\r\nrule \"R\" when\r\nCoin( nmae == \"A\" )\r\nthen end";
        assertThatThrownBy(() -> withRules(write(folder, "coins/mine.drl", drl)).rules("coins"))
                .isInstanceOf(RuleFailureException.class)
                .hasMessage("coins/mine.drl:5: Coin has no field \"nmae\"; did you mean \"name\"?");
    }

    @Test
    void mistakesInSeveralFilesAreEachPlacedInTheirOwn() {
        write(folder, "coins/a.drl", "package a;\ndeclare Tag coin : String end");
        write(folder, "coins/b.drl", "package b;\n\nrule \"B\" when Tag() then end");
        write(folder, "coins/deep/c.drl", "package c;\nrule \"C\" when then oops(); end");
        assertThat(Fixtures.core(withRules(folder)).catalog().pack("coins").mistakes())
                .extracting(Mistake::message)
                .containsExactly(
                        "coins/b.drl:3: there is no type \"Tag\"; expected the line import a.*;",
                        "coins/deep/c.drl:2: there is no function \"oops\"; expected insert, insertLogical, modify, update or delete");
    }

    @Test
    void aRuleThatExtendsOneThatIsOffIsPlaced() {
        write(
                folder.resolve("1"),
                "coins/a.drl",
                "package a;\nrule \"P\" when then end\nrule \"C\" extends \"P\" when then end");
        write(folder.resolve("2"), "coins/b.drl", "rule \"P\" enabled false when then end");
        assertThatThrownBy(() -> Ponder.builder()
                        .rules(folder.resolve("1"))
                        .rules(folder.resolve("2"))
                        .build())
                .hasMessageStartingWith("coins/a.drl:3: there is no rule \"P\" to extend");
    }

    @Test
    void theTimeoutHoldsThoughAConsequenceNeverReturnsAndTheRulesStillWorkAfterwards() {
        Ponder ponder = withCoinRules(folder, """
                rule "Stuck" when Coin( name == "stuck" )
                then new java.util.concurrent.Semaphore( 0 ).acquireUninterruptibly(); end""");
        // The first firing of all loads classes, which could take the whole of a short timeout.
        ponder.decide(coins(SAMPLE));

        assertThatThrownBy(() -> ponder.withLimits(Limits.DEFAULT.withTimeout(Duration.ofSeconds(1)))
                        .decide(coins("coins: stuck")))
                .isInstanceOf(LimitException.class)
                .hasMessage(
                        "stopped at the time limit of 1 s (--timeout); the rule \"Stuck\" (coins/mine.drl:2) did not return");
        assertThat(ponder.decide(coins(SAMPLE)).decision().status()).isEqualTo("identified");
    }

    @Test
    void aConsequenceThatInsertsForEverIsStoppedBeforeMemoryRunsOut() {
        String drl = """
                declare Tick count : int end
                rule "Flood" when Coins() then for ( int i = 0; i >= 0; i++ ) { insert( new Tick( i ) ); } end""";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(LimitException.class)
                .hasMessageContainingAll("in one firing", "\"Flood\" (coins/mine.drl:3)");
    }

    @Test
    void aTraceOfCustomRulesIsReadOnTheCallersThread() {
        Set<Thread> readers = new HashSet<>();
        Ponder ponder = withCoinRules(folder, "");
        ponder.withTrace(event -> readers.add(Thread.currentThread())).decide(coins("coins: 1-999\n1 2 up"));
        assertThat(readers).containsExactly(Thread.currentThread());

        RuntimeException own = new IllegalStateException("the reader's own");
        assertThatThrownBy(() -> ponder.withTrace(event -> {
                            throw own;
                        })
                        .decide(coins(SAMPLE)))
                .isSameAs(own);
    }

    @Test
    void aRuleThatThrowsIsNamedWithItsFacts() {
        String drl = "rule \"Boom\" when Coin( name == \"C\" ) then throw new IllegalStateException( \"no\" ); end";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessage(
                        "the rule \"Boom\" (coins/mine.drl:2) threw java.lang.IllegalStateException: no on Coin(name: C)");
    }

    @Test
    void aConditionThatThrowsIsARuleFailure() {
        String drl = "rule \"Boom\" when Coin( name.charAt( 5 ) == 'x' ) then end";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContainingAll("Boom", "mine.drl", "IndexOutOfBounds");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$c : Coin() eval( $c.name().substring( 5 ).isEmpty() )",
                "$c : Coin() String() from $c.name.substring( 5 )",
                "accumulate( Coin( $n : name ); $sum : sum( Integer.parseInt( $n ) ) )",
                "Coin( $n : name.substring( 5 ) ) Light( coin == $n )"
            })
    void aConditionThatThrowsIsPinnedOnItsOwnRule(String condition) {
        String drl = "rule \"Ahead\" when Coin() then end\nrule \"Boom\" when " + condition
                + " then end\nrule \"Later\" when Coin() then end";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .hasMessageStartingWith("a condition of the rule \"Boom\" (coins/mine.drl:3) threw");
    }

    @Test
    void anEagerRuleThatThrowsIsNotMistakenForTheHeadOfTheAgenda() {
        String drl = """
                rule "Ahead" salience 9 when Coin() then end
                rule "Boom" no-loop when $c : Coin() eval( $c.name().substring( 5 ).isEmpty() ) then end""";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .hasMessageContaining("\"Boom\" (coins/mine.drl:3)");
    }

    @Test
    void aRuleThatLoopsMeetsTheDefaultBudgetAndIsNamed() {
        String drl = """
                declare Tick count : int end
                rule "Begin" when Coins() then insert( new Tick( 0 ) ); end
                rule "For ever" when Tick( $count : count ) then insert( new Tick( $count + 1 ) ); end""";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(LimitException.class)
                .hasMessageContainingAll("--max-firings", "\"For ever\" (coins/mine.drl:4)");
    }

    @Test
    void twoVerdictsAreAnError() {
        String drl = "rule \"Hasty\" when Coins() then insert( new Contradiction() ); end";
        assertThatThrownBy(() -> withCoinRules(folder, drl).decide(coins(SAMPLE)))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageContainingAll("more than one verdict", "coins/mine.drl:2");
    }
}
