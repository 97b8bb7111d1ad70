package dev.ponder.internal.drl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** DRL and case files that strain Drools or a parser work, or are refused at their place. */
@Tag("slow")
class DemandingRulesTest {
    @TempDir
    Path folder;

    private Outcome run(String rules, String... command) {
        Fixtures.write(
                folder,
                "p/p.drl",
                "package mine;\ndeclare In @given n : int end\ndeclare Out @answer n : int end\n" + rules);
        return Outcome.of(
                "{\"facts\": [{\"type\": \"In\", \"n\": 999}]}",
                Stream.concat(Stream.of(command), Stream.of("--rules=" + folder))
                        .toArray(String[]::new));
    }

    private static String rule(String conditions) {
        return "rule \"R\" when " + conditions + " then insert( new Out( 1 ) ); end\n";
    }

    @ParameterizedTest
    @ValueSource(strings = {"In( %sn > 0%s )", "In() eval( %strue%s )", "In( n <= Math.abs%sn%s )"})
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void deepBracketsAreRefusedAtTheirLine(String condition) {
        String deep = rule(condition.formatted("(".repeat(25), ")".repeat(25)));
        for (Outcome refused :
                List.of(run(deep, "decide", "p"), run(deep, "rules", "check"), run(deep, "rules", "list"))) {
            assertThat(refused.err()).contains("p/p.drl:4: the brackets here nest deeper than the limit of 14");
            assertThat(refused.exit()).isEqualTo(2);
        }
    }

    @Test
    void javaMayNestAsDeeplyAsItLikes() {
        String one = "(".repeat(25) + "1" + ")".repeat(25);

        assertThat(run(
                                "function int one() { return " + one
                                        + "; }\nrule \"R\" when In() then insert( new Out( one() + " + one
                                        + " ) ); end",
                                "decide",
                                "p",
                                "--format=text")
                        .out())
                .contains("Out(n: 2)");
    }

    @Test
    void twoThousandAlternativesCompileAndLoadAgain() {
        String wide = rule(
                IntStream.range(0, 2000).mapToObj(n -> "n == " + n).collect(Collectors.joining(" || ", "In( ", " )")));
        for (int start = 0; start < 2; start++) {
            assertThat(run(wide, "decide", "p", "--format=text"))
                    .isEqualTo(new Outcome(0, "Concluded 1 fact:\n  Out(n: 1)\n", ""));
        }
    }

    @Test
    @Timeout(value = 2, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void orsThatMultiplyAreRefused() {
        assertThat(run(rule("( In( n == 1 ) or In( n == 2 ) ) ".repeat(20)), "decide", "p")
                        .err())
                .contains("p/p.drl:4: the \"or\"s of this rule make more than the limit of 4,096");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "Pack the 12\\" box" | Pack the 12" box
        'Say "when"'         | Say "when"
        "C:\\\\users\\\\new"   | C:\\users\\new
        "Match */* types"    | Match */* types
        """)
    void aRulesNameMayHaveAnyCharacter(String written, String name) {
        String rules = "rule " + written
                + " @explain(\"Of {n}.\") when In( $n : n, n > 0 ) then insert( new Out( $n ) ); end\n"
                + "rule \"Child\" extends " + written + " when then insert( new Out( 0 ) ); end";
        Outcome decided = run(rules, "decide", "p");

        assertThat(decided.err()).isEmpty();
        assertThat(Fixtures.parse(decided.out()).findValuesAsText("name")).contains(name, "Child");
        assertThat(run(rules, "rules", "check").exit()).isZero();
        assertThat(run(rules.replace("n > 0", "n / ( n - n ) > 0"), "decide", "p")
                        .err())
                .contains("the rule \"" + name + "\" (p/p.drl:4)");
    }

    @Test
    void aCaseFileMayRepeatAValueOften() {
        Fixtures.write(
                folder,
                "coins/cases/many.yaml",
                "- {problem: &one {coins: [A]}, expect: &it {coin: A}}\n"
                        + "- {problem: *one, expect: *it}\n".repeat(200));

        assertThat(Outcome.of("", "rules", "test", "--rules=" + folder).out()).contains("217 cases, 217 passed");
    }

    @Test
    void aliasesThatMultiplyAreRefused() {
        Fixtures.write(
                folder,
                "coins/cases/many.yaml",
                IntStream.range(0, 40)
                        .mapToObj(n -> "  k%d: &a%d [*a%d, *a%d]\n".formatted(n, n + 1, n, n))
                        .collect(Collectors.joining("", "- first: &a0 [x]\n", "")));

        assertThat(Outcome.of("", "rules", "test", "--rules=" + folder).err())
                .contains("coins/cases/many.yaml:1: the aliases of this file");
    }
}
