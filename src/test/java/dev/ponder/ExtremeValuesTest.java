package dev.ponder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Numbers and names at the edges are taken as they are or refused, and what is written can be read back. */
class ExtremeValuesTest {
    @TempDir
    static Path rules;

    @BeforeAll
    static void writeRules() {
        Fixtures.write(rules, "p/p.drl", """
            package mine;
            import java.math.*;
            import java.util.*;
            declare In @given
                b : byte = 0
                f : float = 0
                d : double = 0
                boxed : List<Double> = null
                array : double[] = null
                map : Map<String, Byte> = null
                money : BigDecimal = null
                digits : int = 0
                depth : int = 0
                scale : int = 0
            end
            declare Out @answer value : Object end
            rule "Long" when In( $n : digits, digits > 0 ) then insert( new Out( BigInteger.TEN.pow( $n - 1 ) ) ); end
            rule "Vast" when In( $n : scale, scale < 0 ) then insert( new Out( BigDecimal.valueOf( 100, $n ) ) ); end
            rule "Deep" when In( $n : depth, depth > 0 ) then
                Object nest = 1;
                for ( int i = 0; i < $n; i++ ) { nest = List.of( nest ); }
                insert( new Out( nest ) );
            end
            """);
    }

    private static Outcome decide(String... fields) {
        return Outcome.of(
                Stream.of(fields)
                        .map(field -> Fixtures.quoted("{'facts': [{'type': 'In', " + field + "}]}\n"))
                        .collect(Collectors.joining()),
                "decide",
                "p",
                "--rules=" + rules);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'b': 200               | /b
        'b': -129              | /b
        'd': 1e999             | /d
        'd': 1e-999            | /d
        'd': 'NaN'             | /d
        'd': '-Infinity'       | /d
        'f': 1e39              | /f
        'boxed': [1, 1e999]    | /boxed/1
        'array': [1, 'NaN']    | /array/1
        'map': {'k': 255}      | /map/k
        'money': 1e2147483648  | /money
        'money': 100e2147483647 | /money
        'money': 1e-999999999  | /money
        """)
    void aNumberThatItsFieldCannotHoldIsBadInput(String field, String pointer) {
        assertThatThrownBy(() -> Ponder.builder()
                        .rules(rules)
                        .cache(rules.resolve(".cache"))
                        .lazily()
                        .build()
                        .decide("p", Fixtures.quoted("{'facts': [{'type': 'In', " + field + "}]}")))
                .isInstanceOfSatisfying(
                        BadInputException.class, e -> assertThat(e.pointer()).isEqualTo("/facts/0" + pointer));
        assertThat(decide(field, "'b': 1").out().lines().map(line -> line.contains("\"bad-input\"")))
                .containsExactly(true, false);
    }

    @Test
    void aNumberThatItCanHoldIsKept() {
        JsonNode fact = Fixtures.parse(decide("'b': -128, 'f': 0.0, 'd': 1.7e308, 'money': 1.10e-9999, 'array': [0.1]")
                        .out())
                .at("/problem/facts/0");

        assertThat(Stream.of("b", "f", "d", "money", "array")
                        .map(name -> fact.get(name).toString()))
                .containsExactly("-128", "0.0", "1.7E+308", "1.10E-9999", "[0.1]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1e2147483648", "100e2147483647"})
    void aVastExponentIsOneProblemsErrorInAShippedPackToo(String number) {
        String problem = "{\"vessels\": [{\"capacity\": %s}], \"goal\": {\"measure\": 0}}\n";
        Outcome batch = Outcome.of(problem.formatted(number) + problem.formatted(1), "decide", "pouring");

        assertThat(batch.out().lines().map(line -> line.startsWith("{\"error\"")))
                .containsExactly(true, false);
        assertThat(batch.err()).contains("line 1").doesNotContain("internal");
    }

    @Test
    void aLongConclusionIsReadBack() {
        String saved = decide("'digits': 50000").out();

        assertThat(Outcome.of(saved, "verify").out()).startsWith("traced");
        assertThat(Outcome.of(saved, "explain").out()).contains("1" + "0".repeat(49_999));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'scale': -2147483647", "'depth': 1001"})
    void whatCouldNotBeReadBackIsNotWritten(String field) {
        assertThat(decide(field, "'b': 1").out().lines().map(line -> line.contains("\"code\":\"limit\"")))
                .containsExactly(true, false);
    }

    @Test
    void aNameHasALimit() {
        String vessel = "{\"vessels\": [{\"name\": \"%s\", \"capacity\": 1}], \"goal\": {\"measure\": 0}}";
        String longest = Character.toString(0x1f400).repeat(256);

        assertThat(Outcome.of(vessel.formatted(longest), "decide", "pouring").exit())
                .isZero();
        for (Outcome refused : List.of(
                Outcome.of(vessel.formatted("v".repeat(60_000)), "decide", "pouring"),
                Outcome.of("{\"coins\": [\"" + longest + "c\"]}", "decide", "coins"),
                Outcome.of("coins: %1$s1-%1$s99".formatted("c".repeat(300)), "coins"))) {
            assertThat(refused.err()).contains("the length of a name is", "over the limit of 256");
            assertThat(refused.exit()).isEqualTo(3);
        }
    }

    @Test
    void aMessageShortensWhatItQuotes(@TempDir Path folder) {
        String lengthy = "long text ".repeat(6000);
        Fixtures.write(folder, "coins/off.drl", "rule \"" + lengthy + "\" enabled false when then end");
        String decision = Outcome.of("{}", "decide", "coins").out();

        for (Outcome refused : List.of(
                Outcome.of("{\"%1$s\": 1, \"%1$s\": 2}".formatted(lengthy), "decide", "coins"),
                Outcome.of("", "coins", "--rules=" + folder),
                Outcome.of("", "pour", "1", "--" + lengthy),
                Outcome.of(decision.replace("\"ambiguous\"", '"' + lengthy + '"'), "verify"))) {
            assertThat(refused.out() + refused.err()).contains("long text").hasSizeLessThan(2500);
        }
    }
}
