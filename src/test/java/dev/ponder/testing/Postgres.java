package dev.ponder.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A PostgreSQL server of the test's own, on loopback, which the test may crash. */
public final class Postgres {
    private final Path programs;
    private final Path folder;
    private final int port;

    public Postgres() throws IOException, InterruptedException {
        File[] debians = new File("/usr/lib/postgresql").listFiles();
        programs = Programs.require(
                        "initdb",
                        debians == null
                                ? List.of()
                                : Stream.of(debians)
                                        .map(version -> version.toPath().resolve("bin"))
                                        .sorted(Comparator.reverseOrder())
                                        .toList())
                .getParent();
        folder = Files.createTempDirectory("ponder-postgres");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        run("initdb -D data -U ponder --auth=trust --encoding=UTF8 --no-locale --no-sync");
        start();
    }

    /** Returns the URL of a new, empty database. */
    public String database(String name) throws IOException, InterruptedException {
        run("createdb -h 127.0.0.1 -p " + port + " -U ponder " + name);
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + name + "?user=ponder";
    }

    /** It is set to lose the last commits in a crash, unless a client insists otherwise. */
    public void start() throws IOException, InterruptedException {
        run("pg_ctl -D data -l log -w start -o '-p " + port
                + " -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c synchronous_commit=off -c wal_writer_delay=10s"
                + " -c default_transaction_isolation=serializable'");
    }

    public void crash() throws IOException, InterruptedException {
        run("pg_ctl -D data -m immediate -w stop");
    }

    public void remove() throws IOException, InterruptedException {
        Shell.run(folder, script("pg_ctl -D data -m immediate -w stop") + "\nrm -r '" + folder + "'");
    }

    private void run(String command) throws IOException, InterruptedException {
        Outcome outcome = Shell.run(folder, script(command));
        assertThat(outcome.exit()).as("%s", outcome).isZero();
    }

    /** PostgreSQL refuses to run as root. */
    private String script(String command) {
        return "as=; if [ $(id -u) = 0 ]; then chown nobody .; as='runuser -u nobody --'; fi\n$as '" + programs + "'/"
                + command;
    }
}
