package dev.ponder.referee;

import static dev.ponder.check.Verification.Status.CERTIFIED;
import static dev.ponder.check.Verification.Status.REJECTED;
import static dev.ponder.check.Verification.Status.TRACED;
import static dev.ponder.check.Verification.Status.UNCHECKED;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.check.Checker;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.limits.Limits;
import dev.ponder.released.Released;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.OwnRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Which word a decision gets, and why. */
@Tag("slow")
class VerdictsTest {
    private static final String TYPES = "declare A @given x : int end declare Out @answer n : long end\n";

    static Stream<Path> examples() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("examples/rules"))) {
            return folders.sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleIsCertifiedAndNoForgeryOfItIs(Path folder) {
        Ponder ponder = Ponder.builder().rules(folder).lazily().build();
        List<String> decisions = folder.endsWith("lab-records")
                ? Stream.of("--fake=either", "--fakes=0-1")
                        .flatMap(pack -> Outcome.of(
                                        "",
                                        "coins",
                                        folder + "/records.csv",
                                        "--coins=P1-P8,REF",
                                        "--by=lot",
                                        "--with=" + folder + "/facts.json",
                                        "--rules=" + folder,
                                        "--format=json",
                                        pack)
                                .out()
                                .lines())
                        .toList()
                : Released.lines("decisions/" + folder.getFileName() + ".jsonl");
        assertThat(decisions).isNotEmpty();
        for (String line : decisions) {
            Decision then = Decision.fromJson(line);
            onlyTheTrueOneIsCertified(ponder, ponder.decide(then.pack(), then.problem()));
        }
    }

    @Test
    void thePuzzlesSentencesAreCheckedToo() {
        Ponder ponder = Ponder.load();
        Decision impossible = ponder.decide("pouring", Client.halve(6, 4, 2));
        onlyTheTrueOneIsCertified(ponder, ponder.decide("coins", Client.TWELVE_COINS));
        onlyTheTrueOneIsCertified(ponder, ponder.decide("pouring", Client.halve(8, 5, 3)));
        onlyTheTrueOneIsCertified(ponder, impossible);

        assertThat(new Checker()
                        .verify(Forgeries.with(impossible, "/answer", "reason", "It is Tuesday."))
                        .status())
                .isEqualTo(REJECTED);
    }

    private static void onlyTheTrueOneIsCertified(Ponder ponder, Decision decision) {
        assertThat(ponder.verify(decision).status())
                .as(ponder.verify(decision).message())
                .isEqualTo(CERTIFIED);
        for (JsonNode forgery : Forgeries.of(decision, new Random(1))) {
            assertThat(ponder.verify(Decision.fromJson(forgery)).status())
                    .as("%s", forgery)
                    .isEqualTo(REJECTED);
        }
    }

    @Test
    void anAnswerThatIsForgedWithItsStepsIsRejected() {
        String forged = OwnRules.decide(Tenants.RULES, Tenants.SOLVENT).toJson().replace("2500", "2000");

        assertThat(new Checker().verify(forged).status()).isEqualTo(TRACED);
        assertThat(Tenants.RULES.verify(Decision.fromJson(forged)).status()).isEqualTo(REJECTED);
    }

    @Test
    void otherRulesCanOnlyTraceIt() {
        Verification word = OwnRules.pack(TYPES + "rule R when A() then end")
                .verify(OwnRules.decide(Tenants.RULES, Tenants.SOLVENT));

        assertThat(word.status()).isEqualTo(TRACED);
        assertThat(word.message()).endsWith("expected --rules with the folder that has p/p.drl");
    }

    @Test
    void rulesThatAreNotRepeatableAreTracedWithThePlace() {
        Ponder ponder = OwnRules.pack(
                "semantics: drools", TYPES + "rule R when A() then insert( new Out( System.nanoTime() ) ); end");
        Verification word = ponder.verify(OwnRules.decide(ponder, "A{x:1}"));

        assertThat(word.status()).isEqualTo(TRACED);
        assertThat(word.message()).contains("not repeatable", "p/p.drl:3", "nanoTime");
    }

    @Test
    void aLimitLeavesItUnchecked() {
        Decision decision = OwnRules.decide(Tenants.RULES, Tenants.SOLVENT);

        assertThat(Tenants.RULES
                        .withLimits(Limits.DEFAULT.withMaxFirings(1))
                        .verify(decision)
                        .status())
                .isEqualTo(UNCHECKED);
    }

    /** The rules get the problem as the decision has it, so writing it must lose nothing. */
    @Test
    void aFieldOfAnyKindIsTheSameWhenItIsReadBack() {
        Ponder ponder = OwnRules.pack("""
        import java.time.*;
        declare enum Tier GOLD, SILVER_PLUS; end
        declare Home zip : String end
        declare All @given whole : BigInteger  exact : BigDecimal  letter : char  small : float  bytes : byte[]  any : Object  list : List
            map : Map  set : Set  id : UUID  time : LocalTime  span : Duration  date : Date  zoned : ZonedDateTime  tier : Tier  day : DayOfWeek
            home : Home  big : double end
        declare Out @answer seen : String end
        rule R when $a : All() then insert( new Out( Arrays.asList( $a.getWhole(), $a.getExact(), $a.getLetter(), $a.getSmall(), $a.getBytes()[1],
            $a.getAny(), $a.getList(), $a.getMap(), $a.getSet(), $a.getId(), $a.getTime(), $a.getSpan(), $a.getDate().getTime(), $a.getZoned(),
            $a.getTier(), $a.getDay(), $a.getHome().getZip(), $a.getBig() ).toString() ) ); end""");
        Decision decision = ponder.decide("p", Fixtures.quoted("""
        {'facts': [{'type': 'All', 'whole': 7, 'exact': 1.50, 'letter': 'x', 'small': 0.1, 'bytes': [1, 2], 'any': 2.0, 'list': [1, 1.0, 'a', [true]],
         'map': {'type': 'k', 'a': {'b': 3000000000}}, 'set': ['b', 'a'], 'id': '00000000-0000-0000-0000-000000000001', 'time': '09:30',
         'span': 'PT90M', 'date': '1970-01-02', 'zoned': '2026-03-01T09:30:00+01:00', 'tier': 'SILVER_PLUS', 'day': 'MONDAY',
         'home': {'zip': '01'}, 'big': 1e21}]}"""));

        assertThat(decision.answer().at("/facts/0/seen").asText())
                .isEqualTo(
                        "[7, 1.50, x, 0.1, 2, 2.0, [1, 1.0, a, [true]], {a={b=3000000000}, type=k}, [a, b], "
                                + "00000000-0000-0000-0000-000000000001, 09:30, PT1H30M, 86400000, 2026-03-01T09:30+01:00, SILVER_PLUS, MONDAY, 01, 1.0E21]");
        assertThat(ponder.verify(Decision.fromJson(decision.toJson())).status()).isEqualTo(CERTIFIED);
    }

    /** What another process would have written is put into the decision by hand. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "" + new Date( 0 ) | \\d\\d:\\d\\d:00 \\S+ 19\\d\\d | 03:00:00 XYZ 1970 | time zone
        "" + new HashSet( List.of( "u", "v" ) ) | u, v | v, u | new HashSet() at p/p.drl:2
        """)
    void whatGoesByTheMachineIsTracedAndStillCannotBeForged(String text, String here, String there, String cause) {
        Ponder ponder = OwnRules.pack("declare Out @answer text : String end rule R when then insert( new Out( " + text
                + " + \" is due\" ) ); end");
        String saved = OwnRules.decide(ponder, "").toJson().replaceAll(here, there);
        Verification word = ponder.verify(Decision.fromJson(saved));

        assertThat(word.status()).isEqualTo(TRACED);
        assertThat(word.message()).contains(cause);
        assertThat(ponder.verify(Decision.fromJson(saved.replace("is due", "is paid")))
                        .status())
                .isEqualTo(REJECTED);
    }
}
