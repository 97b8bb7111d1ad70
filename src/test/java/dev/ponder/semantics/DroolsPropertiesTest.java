package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.codec.FactReader;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.limits.Limits;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.PlainDrools;
import dev.ponder.testing.RandomPrograms;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.kie.api.KieBase;
import org.kie.api.event.rule.BeforeMatchFiredEvent;
import org.kie.api.event.rule.DefaultAgendaEventListener;
import org.kie.api.runtime.KieSession;

/** With {@code semantics: drools}, generated rules give what a plain session gives. */
@Tag("slow")
class DroolsPropertiesTest {
    private static final int MOST_FIRINGS = 500;

    private record Result(List<String> facts, List<String> said, List<String> fired) {}

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void factsGlobalsAndFiringsAgree(int seed) {
        RandomPrograms random = new RandomPrograms(seed);
        // A rule that reads its own logical facts meets the fault that LostWithdrawals mends.
        String drl = random.rules().replaceAll("(when .*\\bC\\(.*\nthen .*)insertLogical", "$1insert");
        boolean equality = seed % 2 == 1;
        Ponder ponder =
                OwnRules.pack("semantics: drools\nglobals: {said: result}\nfocus: [first]\nequality: " + equality, drl);
        List<RuleFile> files = List.of(new RuleFile("p/p.drl", OwnRules.HEADER + drl));
        KieBase base = PlainDrools.build(files, equality);
        FactReader reader = new FactReader(PlainDrools.typesOf(files, base));
        int compared = 0;
        for (int i = 0; i < 60; i++) {
            JsonNode problem = random.problem();
            Result plain = plain(base, reader.create(ReportsTest.factsIn(problem)));
            if (plain == null) {
                assertThat(
                                catchThrowable(() -> ours(
                                                ponder.withLimits(Limits.DEFAULT.withMaxFirings(MOST_FIRINGS)),
                                                problem))
                                        instanceof RuleFailureException)
                        .as("%s%n%s", drl, problem)
                        .isFalse();
            } else if (plain.fired().size() < MOST_FIRINGS) {
                assertThat(ours(ponder, problem)).as("%s%n%s", drl, problem).isEqualTo(plain);
                compared += plain.fired().size();
                Verification word = ponder.verify(ponder.decide("p", problem));
                assertThat(word.status())
                        .as("%s%n%s%n%s", word.message(), drl, problem)
                        .isEqualTo(Verification.Status.CERTIFIED);
            }
        }
        assertThat(compared).isPositive();
    }

    private static Result ours(Ponder ponder, JsonNode problem) {
        List<String> fired = new ArrayList<>();
        JsonNode answer =
                ponder.withTrace(OwnRules.noting(fired)).decide("p", problem).answer();
        return new Result(
                answer.path("facts")
                        .valueStream()
                        .map(JsonNode::toString)
                        .sorted()
                        .toList(),
                answer.at("/globals/said").valueStream().map(JsonNode::asText).toList(),
                fired);
    }

    /** Returns null where Drools meets the fault that HeldMatches mends. */
    private static Result plain(KieBase base, List<Object> facts) {
        List<String> said = new ArrayList<>();
        List<String> fired = new ArrayList<>();
        try (KieSession session = base.newKieSession()) {
            session.setGlobal("said", said);
            session.addEventListener(new DefaultAgendaEventListener() {
                @Override
                public void beforeMatchFired(BeforeMatchFiredEvent event) {
                    fired.add(event.getMatch().getRule().getName());
                }
            });
            facts.forEach(session::insert);
            session.getAgenda().getAgendaGroup("first").setFocus();
            session.fireAllRules(MOST_FIRINGS);
            return new Result(
                    session.getObjects().stream()
                            .map(fact -> FactWriter.fact(Snapshot.of(fact)).toString())
                            .sorted()
                            .toList(),
                    said,
                    fired);
        } catch (NullPointerException e) {

            return null;
        }
    }
}
