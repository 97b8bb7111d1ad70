package dev.ponder.bench;

import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Load;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.ServiceProcess;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Reloads a real service's rules again and again under load, and prints its memory as it goes. Each change has a new
 * declared type and a newly named rule. The one argument is the number of reloads.
 */
public final class Soak {
    private static final String RULES = Fixtures.COINS_HEADER + """
            declare Trusted @given coin : String end
            declare Seen%1$d coin : String end
            rule "Trust %1$d" when Trusted( $coin : coin ) then insert( new Seen%1$d( $coin ) ); end
            rule "Clear %1$d" when Seen%1$d( $coin : coin ) then insert( new Genuine( $coin ) ); end
            """;
    private static final String PROBLEM =
            Client.TWELVE_COINS.replaceFirst("\\{", Fixtures.quoted("{'facts': [{'type': 'Trusted', 'coin': 'L'}], "));

    private Soak() {}

    public static void main(String[] args) throws Exception {
        int reloads = args.length == 0 ? 200 : Integer.parseInt(args[0]);
        Path folder = Files.createTempDirectory("ponder-soak");
        Fixtures.write(folder, "rules/coins/soak.drl", RULES.formatted(0));
        boolean passed;
        try (ServiceProcess service = ServiceProcess.start(folder, List.of("-Xmx256m"), "--rules", "rules")) {
            passed = soak(service, folder, reloads);
        }
        Outcome audit = Outcome.of("", "log", "verify", "--log", folder + "/ponder.db");
        System.out.println("log verify: " + audit.out().lines().findFirst().orElse(audit.err()));
        Fixtures.delete(folder);
        System.exit(passed ? audit.exit() : 1);
    }

    private static boolean soak(ServiceProcess service, Path folder, int reloads)
            throws IOException, InterruptedException {
        Client client = service.client().unchecked();
        // Paced, so that the log stays small and the compiler gets its share of the cores.
        Load load = new Load(8, serial -> {
            LockSupport.parkNanos(40_000_000);
            return client.post(Client.COINS, PROBLEM);
        });
        System.out.println("reloads  decisions  metaspace MB  classes  heap MB");
        try (load) {
            for (int reload = 1; reload <= reloads; reload++) {
                int wanted = reload;
                Fixtures.write(folder, "rules/coins/soak.drl", RULES.formatted(reload));
                Services.eventually(() -> client.metric("ponder_reloads_total{result=\"accepted\"}") >= wanted);
                if (reload == 1 || reload % Math.max(1, reloads / 10) == 0) {
                    collectGarbage(service);
                    System.out.printf(
                            "%7d  %9d  %12.1f  %7.0f  %7.1f%n",
                            reload,
                            load.acknowledged.size(),
                            client.metric("jvm_memory_used_bytes{area=\"nonheap\",id=\"Metaspace\"}") / (1 << 20),
                            client.metric("jvm_classes_loaded_classes"),
                            client.metric("jvm_memory_used_bytes{area=\"heap\"") / (1 << 20));
                }
            }
        }
        System.out.println("failed requests: " + (load.failures.isEmpty() ? "none" : load.failures));
        return load.failures.isEmpty();
    }

    private static void collectGarbage(ServiceProcess service) throws IOException, InterruptedException {
        new ProcessBuilder(
                        System.getProperty("java.home") + "/bin/jcmd",
                        String.valueOf(service.process().pid()),
                        "GC.run")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }
}
