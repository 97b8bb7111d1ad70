package dev.ponder.testing;

import dev.ponder.internal.text.Sha256;
import dev.ponder.released.Released;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Long logs of schema 1, made by the released recipe for a record's hash. */
public final class OldLogs {
    private OldLogs() {}

    /** Copies the released SQLite log, and chains so many copies of its first record to it. Returns its head. */
    public static String write(Path file, int more) throws IOException, SQLException {
        Files.copy(Released.FOLDER.resolve("log-sqlite.db"), file);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement sql = connection.createStatement();
                PreparedStatement insert = connection.prepareStatement(
                        "INSERT INTO ponder_decisions VALUES (?" + ", ?".repeat(12) + ")")) {
            connection.setAutoCommit(false);
            ResultSet first = sql.executeQuery(
                    "SELECT pack, status, headline, rules_hash, rules_used, decision, (SELECT hash FROM ponder_decisions WHERE number = 7) FROM ponder_decisions WHERE number = 1");
            first.next();
            String decision = first.getString(6);
            String head = first.getString(7);
            for (long number = 8; number < 8 + more; number++) {
                List<Object> values = Arrays.asList(
                        number,
                        "old-" + number,
                        "2026-12-28T00:00:00.000Z",
                        first.getString(1),
                        first.getString(2),
                        first.getString(3),
                        first.getString(4),
                        first.getString(5),
                        null,
                        null,
                        head);
                head = Sha256.of(
                        values.stream()
                                        .map(value -> Objects.toString(value, "") + "\n")
                                        .collect(Collectors.joining()) + Sha256.of(decision) + "\n");
                for (int i = 0; i < values.size(); i++) {
                    insert.setObject(i + 1, values.get(i));
                }
                insert.setString(12, head);
                insert.setString(13, decision);
                insert.executeUpdate();
            }
            first.close();
            connection.commit();
            return head;
        }
    }
}
