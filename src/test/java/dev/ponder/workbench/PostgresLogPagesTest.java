package dev.ponder.workbench;

import dev.ponder.testing.Postgres;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;

@Tag("slow")
class PostgresLogPagesTest extends LogPages {
    private Postgres postgres;

    @Override
    String log() throws IOException, InterruptedException {
        postgres = new Postgres();
        return postgres.database("pages");
    }

    @AfterAll
    @Override
    void stop() throws Exception {
        super.stop();
        if (postgres != null) {
            postgres.remove();
        }
    }
}
