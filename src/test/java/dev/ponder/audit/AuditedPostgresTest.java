package dev.ponder.audit;

import dev.ponder.testing.Postgres;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.postgresql.ds.PGSimpleDataSource;

class AuditedPostgresTest extends AuditedLog {
    private static Postgres postgres;
    private static int databases;

    @BeforeAll
    static void startPostgres() throws Exception {
        postgres = new Postgres();
    }

    @AfterAll
    static void stopPostgres() throws Exception {
        if (postgres != null) {
            postgres.remove();
        }
    }

    @Override
    String newLog() throws Exception {
        return postgres.database("log" + databases++);
    }

    @Override
    DataSource sourceOf(String log) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(log);
        return source;
    }

    @Override
    String everythingKept() throws SQLException {
        try (Connection connection = DriverManager.getConnection(bank.log);
                Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery("SELECT database_to_xml(true, false, '')")) {
            row.next();
            return row.getString(1);
        }
    }
}
