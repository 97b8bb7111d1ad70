package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.error.BadInputException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.Proofs;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a pack.yaml sets: the meaning, the globals and the clock. */
@Tag("slow")
class PackFileTest {
    private static final String DROOLS = "semantics: drools\n";
    private static final String TYPES =
            "declare In @given n : int  text : String end declare Out @answer n : int end\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            given: [In]                                 |                                              | p/pack.yaml:1 | expected the line semantics: drools
            semantics: drools~anser: [Out]              |                                              | p/pack.yaml:2 | answer
            semantics: ponder~equality: true            |                                              | p/pack.yaml:2 | is only for semantics: drools
            semantics: drools~given: [com.acme.Lost]    |                                              | p/pack.yaml:2 | --classes
            semantics: drools~focus: [prise]            | rule "R" agenda-group "price" when then end  | p/pack.yaml:2 | price
            semantics: drools~globals: {rates: given}   |                                              | p/pack.yaml:2 | no rule file declares a global "rates"
            semantics: drools                           | global Map rates;                            | p/p.drl:3     | nothing supplies the global "rates"
            semantics: drools                           | rule "R" timer( int: 1s ) when then end      | p/p.drl:3     | needs a session that lives on
            semantics: drools                           | rule "R" calendars "work" when then end      | p/p.drl:3     | needs a session that lives on
            semantics: ponder | rule "R" when $in : In() or not Out() then insert( new Out( $in.getN() ) ); end | p/p.drl:3 | $in
            """)
    void aMistakeStopsTheLoadAtItsPlace(String settings, String drl, String place, String cause) {
        assertThatThrownBy(() -> OwnRules.decide(
                        OwnRules.pack(settings.replace('~', '\n'), TYPES + Objects.toString(drl, "")), ""))
                .isInstanceOf(RuleFailureException.class)
                .hasMessageStartingWith(place)
                .hasMessageContaining(cause);
    }

    @Test
    void aGlobalIsNeverNull() {
        assertThatThrownBy(() -> OwnRules.answer(TYPES + "global Integer most;", ""))
                .hasMessageContaining("nothing supplies the global \"most\"");
        Ponder ponder = OwnRules.pack("semantics: ponder\nglobals: {most: given, said: result}", TYPES + """
                global Integer most; global List said;
                rule "Too many" when In( n > most, $n : n ) then said.add( "over " + most ); end""");
        assertThatThrownBy(() -> OwnRules.decide(ponder, ""))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        error -> assertThat(error.pointer()).isEqualTo("/globals/most"));
        Decision decision =
                ponder.decide("p", Fixtures.json("{'facts':[{'type':'In','n':4,'text':''}],'globals':{'most':3}}"));
        assertThat(decision.answer().at("/globals/said")).isEqualTo(Fixtures.json("['over 3']"));
        Step step = Proofs.stepBy(decision, "Too many");
        assertThat(step.text()).isEqualTo("The rule \"Too many\" adds \"over 3\" to said, because n > most (n is 4).");
        assertThat(Proofs.premisesOf(step, decision)).extracting(Step::type).containsExactlyInAnyOrder("In", "Global");
    }

    @Test
    void thePresentIsWrittenIntoTheProblemSoThatAReplayIsTheSame() {
        Ponder ponder = OwnRules.pack(TYPES + """
                rule "New" date-effective "01-Mar-2020" when then insert( new Out( java.time.LocalDate.now().getYear() ) ); end""");
        assertThat(ponder.decide("p", Fixtures.json("{'asOf':'2020-02-29T23:59:59Z'}"))
                        .answer()
                        .path("facts"))
                .isEmpty();
        assertThat(ponder.decide("p", Fixtures.json("{'asOf':'2021-01-01'}"))
                        .answer()
                        .at("/facts/0/n")
                        .asInt())
                .isEqualTo(2021);
        Decision now = ponder.decide("p", "{}");
        assertThat(Instant.parse(now.problem().path("asOf").asText())).isAfter("2026-01-01T00:00:00Z");
        assertThat(ponder.decide("p", now.problem()).toJson()).isEqualTo(now.toJson());
    }

    @Test
    void aRuleMayBeOffAndTwoPackagesMayShareAName() {
        Ponder ponder = Ponder.builder()
                .lazily()
                .rules(Map.of(
                        "p/pack.yaml",
                        DROOLS,
                        "p/a.drl",
                        "package a; " + TYPES
                                + "rule R when then insert( new Out( 1 ) ); end rule Off enabled false when then insert( new Out( 9 ) ); end",
                        "p/b.drl",
                        "package b; import a.Out; rule R when then insert( new Out( 2 ) ); end"))
                .build();
        assertThat(OwnRules.answer(ponder, "")).containsExactly("Out(1)", "Out(2)");
    }

    @Test
    void aBareSetterIsAStep() {
        Decision decision = OwnRules.decide(OwnRules.pack(DROOLS + "answer: [In]", TYPES + """
                rule "Cap" when $in : In( $n : n && n > 5 ) then $in.setN( 5 ); end"""), "In{n:8}");
        assertThat(Proofs.stepBy(decision, "Cap").text())
                .isEqualTo("The rule \"Cap\" sets n to 5 in the In, because n > 5 (n is 8).");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rule "R" when $in : In( n > 0 ) then $in.setN( 0 ); end                                        | modify( $in )
            rule "R" when not Out() then end rule "S" when In() then insert( new Out( 1 ) ); end | fires before the rule "S"
            rule "R" when forall( $in : In() In( this == $in, n > 0 ) ) then end                                                   | forall
            rule "R" when In( text < 20 ) then end                                                         | with a number
            rule "R" when $in : In() eval( $in.getN() > 1 ) then end rule "S" when $in : In( n == 0 ) then modify( $in ) { setN( 2 ) } end | modif
            rule "R" when In() then drools.halt(); end                                                     | halt()
            """)
    void theCheckNamesEachTrapThatIsLeftOpen(String drl, String trap) {
        Fixtures.write(folder, "p/pack.yaml", DROOLS);
        Fixtures.write(folder, "p/p.drl", OwnRules.HEADER + TYPES + drl);
        Outcome check = Outcome.of("", "rules", "check", "--rules", folder.toString());
        assertThat(check.exit()).isZero();
        assertThat(check.out()).contains("p/p.drl:3: ", trap);
    }

    @Test
    void aSubjectThatNoProblemBringsIsRefused() {
        assertThatThrownBy(() -> OwnRules.pack(
                                "semantics: ponder\nsubject: Case.name",
                                "declare Case @given id : String end declare Out @answer n : int end")
                        .rules("p"))
                .hasMessageContaining("p/pack.yaml:2: no problem brings a text or a number at Case.name");
    }
}
