package dev.ponder;

import static dev.ponder.testing.Client.COINS;
import static dev.ponder.testing.Fixtures.COINS_HEADER;
import static dev.ponder.testing.Fixtures.write;
import static dev.ponder.testing.Services.eventually;
import static dev.ponder.testing.Shell.JAVA_JAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Client;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.ServiceProcess;
import dev.ponder.testing.Shell;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that run out of memory. A timeout of an hour keeps a slow machine from meeting that limit first. */
class MemoryIT {
    /** For longer than any of Ponder's threads sleeps. */
    private static final String KEEPS_THE_HEAP_FULL = COINS_HEADER + """
            rule "Hold" when Coin( name == "X" ) then
                Object[] items = new Object[1];
                Thread.sleep( 1 );
                for ( int refusals = 0; ; ) {
                    try { items[0] = new Object[] { items[0] }; }
                    catch ( OutOfMemoryError e ) { if ( ++refusals == 4 ) { throw e; } Thread.sleep( 400 ); }
                }
            end
            """;

    @TempDir
    Path folder;

    @Test
    void runningOutOfMemoryIsALimitAndNotAnAnswer() throws Exception {
        Outcome outcome = Shell.run(
                folder,
                "echo 100000000 1 99999999 | " + JAVA_JAR.formatted("-Xmx48m") + "judge hdu1495 --timeout 3600");
        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains("memory limit").doesNotContain("\tat ");
    }

    @Test
    void aBatchGoesOnAfterRulesThatLeftNoMemoryAtAll() throws Exception {
        write(folder, "mine/coins/mine.drl", COINS_HEADER + """
                declare Hoard items : Object[] end
                rule "Hoard" when Coin( name == "X" ) then
                    Object[] items = new Object[1];
                    insert( new Hoard( items ) );
                    while ( items != null ) { items[0] = new Object[] { items[0] }; }
                end""");
        requireTwoLimitsAndAnAnswer();
    }

    @Test
    void aTimeoutInACrowdedHeapNamesBothLimits() throws Exception {
        write(folder, "mine/coins/mine.drl", COINS_HEADER + """
                declare Hoard items : Object end
                rule "Hoard" when Coin( name == "X" ) then
                    insert( new Hoard( new byte[2000][100000] ) );
                    System.gc();
                    Thread.sleep( 600000 );
                end""");
        Outcome outcome = Shell.run(
                folder, JAVA_JAR.formatted("-Xmx256m -XX:+UseSerialGC") + "coins --coins X --rules mine --timeout 5");
        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.err()).contains("time limit of 5 s (--timeout), close to the memory limit of");
    }

    @Test
    void noRoomForClassesIsALimitToo() throws Exception {
        Outcome outcome =
                Shell.run(folder, JAVA_JAR.formatted("-XX:MaxMetaspaceSize=12m") + "coins --coins X --no-cache");
        assertThat(outcome.exit()).isEqualTo(3);
        assertThat(outcome.err()).contains("memory limit").doesNotContain("\tat ");
    }

    @Test
    void aBatchGoesOnAfterRulesThatKeptTheHeapFullForAWhile() throws Exception {
        write(folder, "mine/coins/mine.drl", KEEPS_THE_HEAP_FULL);
        requireTwoLimitsAndAnAnswer();
    }

    /** With more than two jobs, the third case could first use some class just when the heap is full. */
    private void requireTwoLimitsAndAnAnswer() throws Exception {
        write(folder, "in.jsonl", "{\"coins\":[\"X\"]}\n".repeat(2) + "{\"coins\":[\"A\"]}\n");
        Outcome outcome = Shell.run(
                folder, JAVA_JAR.formatted("-Xmx64m") + "decide coins in.jsonl --rules mine --timeout 3600 --jobs 2");
        assertThat(outcome.err()).matches("(ponder: in.jsonl, line [12]: stopped at the memory limit.*\n){2}");
        assertThat(outcome.out()).matches("(.*memory limit.*\n){2}.*identified.*\n");
        assertThat(outcome.exit()).isEqualTo(3);
    }

    @Test
    void theServiceStillLogsAndReloadsAfterAFullHeap() throws Exception {
        write(folder, "mine/coins/mine.drl", KEEPS_THE_HEAP_FULL);
        List<String> jvm = List.of("-XX:TieredStopAtLevel=1", "-Xmx96m");
        try (ServiceProcess service = ServiceProcess.start(folder, jvm, "--rules", "mine", "--timeout", "3600")) {
            Client client = service.client();
            assertThat(client.post(COINS, "{\"coins\": [\"A\"]}").status()).isEqualTo(201);

            assertThat(client.post(COINS, "{\"coins\": [\"X\"]}").body()).contains("memory limit of");

            eventually(() -> client.post(COINS, "{\"coins\": [\"A\"]}").status() == 201);
            assertThat(client.get("/v1/packs").body()).contains("Hold");
            write(folder, "mine/coins/mine.drl", COINS_HEADER);
            eventually(() -> !client.get("/v1/packs").body().contains("Hold"));
        }
    }

    @Test
    void aHeapThatIsNeverFreedStillEndsInExitThree() throws Exception {
        write(folder, "mine/coins/mine.drl", COINS_HEADER + """
                rule "Keep" when Coin( name == "X" ) then
                    Object[] items = new Object[1];
                    System.getProperties().put( "kept", items );
                    while ( items != null ) { items[0] = new Object[] { items[0] }; }
                end""");
        Outcome outcome =
                Shell.run(folder, JAVA_JAR.formatted("-Xmx64m") + "coins --coins X --rules mine --timeout 3600");
        assertThat(outcome.err()).matches("ponder: stopped at .*memory limit.*\n");
        assertThat(outcome.exit()).isEqualTo(3);
    }
}
