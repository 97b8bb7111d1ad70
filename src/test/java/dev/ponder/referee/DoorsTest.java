package dev.ponder.referee;

import static dev.ponder.referee.Tenants.FOLDER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.app.server.Service;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.Services;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line and the service certify, and say why not, as the library does. */
@Tag("slow")
class DoorsTest {
    private static final String PROBLEM = Tenants.problem(Tenants.POOR);

    @TempDir
    Path folder;

    @Test
    void theCommandLine() {
        String saved = Outcome.of(PROBLEM, "decide", "p", "--rules", FOLDER, "--verify")
                .out();

        assertThat(saved)
                .isEqualTo(Outcome.of(PROBLEM, "decide", "p", "--rules", FOLDER).out());
        assertThat(Outcome.of(saved, "verify", "--rules", FOLDER).out()).startsWith("certified ");
        assertThat(Outcome.of(saved, "verify").exit()).isEqualTo(4);
        assertThat(Outcome.of(saved, "explain", "--why-not", "Lease", "--rules", FOLDER)
                        .out())
                .contains("With an income of 2400");
        assertThat(Outcome.of(saved, "explain", "--why-not", "Lease").err())
                .contains("expected --rules with the folder that has p/p.drl");
        assertThat(Outcome.of("", "rules", "check", "--rules", FOLDER).out())
                .contains("its decisions can be certified");
    }

    @Test
    void rulesCheckWarnsOfWhatCannotBeCertified() {
        Fixtures.write(folder, "p/p.drl", OwnRules.HEADER + """
        declare A @given x : int end declare Out @answer n : double end
        rule R when A() then insert( new Out( Math.random() ) ); end""");

        assertThat(Outcome.of("", "rules", "check", "--rules", folder.toString())
                        .out())
                .contains("may be only traced", "p/p.drl:3");
    }

    @Test
    void theServiceAndItsLog() {
        String log = folder.resolve("ponder.db").toString();
        try (Service service = Services.start(log, Path.of(FOLDER))) {
            Client client = new Client(service.address());
            String record = "/v1/decisions/"
                    + client.post("/v1/packs/p/decisions", PROBLEM).at("/id");

            assertThat(client.get(record + "/verification").at("/status")).isEqualTo("certified");
            assertThat(client.get(record + "/explanation?format=json&why-not=Lease")
                            .at("/wouldTake/0/value"))
                    .isEqualTo("2400");
            String saver = Tenants.problem(Tenants.SOLVENT + ",Payslip{tenant:'t',amount:1200}");
            assertThat(client.post("/v1/packs/p/decisions", saver).body()).contains("\"checks\":[\"$sum is 1200\"]");
        }

        assertThat(Outcome.of("", "log", "verify", "--log", log).out()).contains("2 records: 2 traced.");
        assertThat(Outcome.of("", "log", "verify", "--log", log, "--rules", FOLDER)
                        .out())
                .contains("2 records: 2 certified.");
        assertThat(Outcome.of("", "log", "verify", "--log", log, "--run-logged-rules")
                        .out())
                .contains("2 records: 2 certified.");
    }
}
