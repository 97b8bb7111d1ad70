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
import java.util.stream.Collectors;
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
        port = freePort();
        run("initdb -D data -U ponder --auth=trust --encoding=UTF8 --no-locale --no-sync");
        start();
    }

    /** Returns the URL of a new, empty database. */
    public String database(String name) throws IOException, InterruptedException {
        return database(name, "UTF8");
    }

    /** Returns the URL of a new, empty database in another encoding. */
    public String database(String name, String encoding) throws IOException, InterruptedException {
        run("createdb -h 127.0.0.1 -p " + port + " -U ponder -T template0 -E " + encoding + " " + name);
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + name + "?user=ponder";
    }

    /** Sends a signal, such as STOP or CONT, to the server and all its sessions. */
    public void signal(String name) throws IOException, InterruptedException {
        ProcessHandle server = ProcessHandle.of(Long.parseLong(Files.readAllLines(folder.resolve("data/postmaster.pid"))
                        .get(0)))
                .orElseThrow();
        Shell.run(folder, "kill -" + name + " " + server.pid());
        Shell.run(
                folder,
                "kill -" + name
                        + server.children().map(session -> " " + session.pid()).collect(Collectors.joining()));
    }

    /** Starts PgBouncer in transaction mode in front of the server, and returns the URL that leads through it. */
    public String pooled(String url) throws IOException, InterruptedException {
        Path program = Programs.require("pgbouncer", List.of(Path.of("/usr/sbin")));
        int pooled = freePort();
        Files.writeString(folder.resolve("users"), "\"ponder\" \"\"\n");
        Files.writeString(folder.resolve("pooler.ini"), """
     [databases]
     * = host=127.0.0.1 port=%d
     [pgbouncer]
     listen_addr = 127.0.0.1
     listen_port = %d
     unix_socket_dir =
     auth_type = trust
     auth_file = users
     pool_mode = transaction
     server_round_robin = 1
     ignore_startup_parameters = extra_float_digits
     logfile = pooler.log
     pidfile = pooler.pid
     """.formatted(port, pooled));
        assertThat(Shell.run(folder, asNobody("'" + program + "' -d pooler.ini"))
                        .exit())
                .isZero();
        Services.eventually(() -> Files.exists(folder.resolve("pooler.log"))
                && Files.readString(folder.resolve("pooler.log")).contains("listening on"));
        return url.replace(":" + port + "/", ":" + pooled + "/");
    }

    private static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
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
        Shell.run(
                folder,
                "[ ! -f pooler.pid ] || kill -9 $(cat pooler.pid)\n" + script("pg_ctl -D data -m immediate -w stop")
                        + "\nrm -r '" + folder + "'");
    }

    private void run(String command) throws IOException, InterruptedException {
        Outcome outcome = Shell.run(folder, script(command));
        assertThat(outcome.exit()).as("%s", outcome).isZero();
    }

    private String script(String command) {
        return asNobody("'" + programs + "'/" + command);
    }

    /** PostgreSQL refuses to run as root. */
    private static String asNobody(String command) {
        return "as=; if [ $(id -u) = 0 ]; then chown nobody .; as='runuser -u nobody --'; fi\n$as " + command;
    }
}
