package dev.ponder.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sqlite.SQLiteDataSource;

@Tag("slow")
class ConnectionsTest {
    private final AtomicBoolean heapIsFull = new AtomicBoolean();

    @Test
    void writingGoesOnThoughAFullHeapCostThePoolItsOnlyConnection(@TempDir Path folder) throws Exception {
        Database database = Database.at(folder.resolve("ponder.db").toString());
        try (Connections connections = new Connections(database, failing(database.forWriting()), 1)) {
            connections.write(0, connection -> "before");
            // The pool tests a connection as it lends it, but only one that has been idle for half a second.
            Thread.sleep(600);
            heapIsFull.set(true);
            assertThatThrownBy(() -> connections.write(0, connection -> "during"))
                    .isInstanceOf(OutOfMemoryError.class);
            heapIsFull.set(false);

            assertThat(connections.<String>write(0, connection -> "after")).isEqualTo("after");
        }
    }

    private DataSource failing(DataSource source) {
        return new SQLiteDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                Connection real = source.getConnection();
                return (Connection) Proxy.newProxyInstance(
                        getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, args) -> {
                            if (heapIsFull.get()) {
                                throw new OutOfMemoryError();
                            }
                            return method.invoke(real, args);
                        });
            }
        };
    }

    @Test
    void theFirstConnectionMayTakeAsLongAsABusyMachineNeeds(@TempDir Path folder) {
        Database database = Database.at(folder.resolve("ponder.db").toString());
        DataSource slow = new SQLiteDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                LockSupport.parkNanos(Duration.ofSeconds(3).toNanos());
                return database.forWriting().getConnection();
            }
        };
        try (Connections connections = new Connections(database, slow, 1)) {
            assertThat(connections.<String>write(0, connection -> "opened")).isEqualTo("opened");
        }
    }
}
