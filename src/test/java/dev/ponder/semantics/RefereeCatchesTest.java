package dev.ponder.semantics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.Unmended;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;

/** With any one remedy for a fault in Drools' network taken out, the referee catches the wrong answer. Each of its checks has cases here. */
@Tag("slow")
class RefereeCatchesTest {
    private static final String WRONG = "the referee finds the engine wrong: the rule ";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            AlertAbsences      | "R" (p/p.drl:5) did not fire, though its conditions held, on A(x: 1, y: 0)
            AlternativeIndexes | "R" (p/p.drl:5) did not fire, though its conditions held, on A(x: 3, y: 0) and B(x: 3, y: 1)
            AutoFocus          | "R" (p/p.drl:6) did not fire, though its conditions held, on B(x: 4, y: 0)
            CollectedFields    | "R" (p/p.drl:5) did not fire, though its conditions held
            FreshTotals        | "R" (p/p.drl:5) fired, though its conditions did not hold, on A(x: 2, y: 0) and B(x: 2, y: 8): its total is 8, not 15
            FreshWitnesses     | "R" (p/p.drl:5) fired, though its conditions did not hold, on A(x: 1, y: 0)
            KeyedTuples        | "R" (p/p.drl:5) did not fire, though its conditions held, on B(x: 1, y: 0) and A(x: 1, y: 0)
            LostWithdrawals    | "S" (p/p.drl:7) no longer supports a fact that was kept: Path(a: 1, b: 4)
            """)
    void aFault(String remedy, String ruling) throws ReflectiveOperationException {
        Object[] fault = DroolsFaultsTest.faults()
                .map(Arguments::get)
                .filter(each -> each[0].equals(remedy))
                .findFirst()
                .orElseThrow();
        assertThat(Unmended.decide(
                        remedy,
                        Map.of("p/p.drl", OwnRules.HEADER + DroolsFaultsTest.TYPES + fault[2]),
                        "{\"facts\":[" + OwnRules.json((String) fault[1]) + "]}"))
                .endsWith(WRONG + ruling);
    }

    @ParameterizedTest(name = "{0}: {1}")
    @CsvSource(delimiter = '|', textBlock = """
            EmptyForall   | forall-empty       | did not fire, though its conditions held, on Boat(name: dinghy)
            NumberIndexes | join-int-long      | fired, though its conditions did not hold, on Scan(code: 4294967303) and Locker(number: 7)
            WatchedFields | eval-misses-modify | did not fire, though its conditions held, on Room(name: hall) and Dimmer(room: hall, level: 3)
            """)
    void aReport(String remedy, String report, String ruling) throws IOException, ReflectiveOperationException {
        assertThat(decideWithout(remedy, report)).contains(WRONG).endsWith(ruling);
    }

    /** No wrong answer is known to come of this fault, once the others are mended. */
    @Test
    void sharedGroupsThrow() throws IOException, ReflectiveOperationException {
        assertThat(decideWithout("SeparateGroups", "not-and-exists-shared"))
                .contains(
                        "\"A gate with a badged guard is watched\" (p/p.drl:21)",
                        " threw java.lang.NullPointerException");
    }

    private static String decideWithout(String remedy, String report) throws IOException, ReflectiveOperationException {
        Map<String, String> files =
                RuleFolder.read(ReportsTest.REPORTS.resolve(report).resolve("rules")).files().stream()
                        .collect(Collectors.toMap(RuleFile::path, RuleFile::text));
        return Unmended.decide(
                remedy, files, ReportsTest.read(report, "problem.json").toString());
    }

    @Test
    void aTotalBesideASecondPackage() throws ReflectiveOperationException {
        Map<String, String> files = Map.of(
                "p/p.drl",
                OwnRules.HEADER + DroolsFaultsTest.BESIDE_A_SECOND_PACKAGE,
                "p/q.drl",
                "package q; rule Q when not String() then end");
        assertThat(Unmended.decide("OneNetwork", files, Fixtures.quoted("{'facts':[{'type':'A','x':1,'y':0}]}")))
                .endsWith(WRONG + "\"R\" (p/p.drl:5) did not fire, though its conditions held");
    }
}
