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
import dev.ponder.testing.OwnRules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
        for (String line : Released.lines("decisions/" + folder.getFileName() + ".jsonl")) {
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
}
