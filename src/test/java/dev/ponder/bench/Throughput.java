package dev.ponder.bench;

import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.ServiceProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A warm service's requests a second, at 32 connections of {@code wrk}, on each route in turn. */
record Throughput(double decisions, double health) {
    private static final String SCRIPT = "wrk.method = 'POST'\nwrk.body = [[" + Client.TWELVE_COINS + "]]\n";

    double share() {
        return decisions / health;
    }

    /** Returns three spells, after a warm-up. */
    static List<Throughput> of(ServiceProcess service, Path folder) throws IOException, InterruptedException {
        Fixtures.write(folder, "post.lua", SCRIPT);
        String[] deciding = {"-s", folder + "/post.lua", service.address() + Client.COINS};
        String asking = service.address() + "/health";
        rate(45, deciding);
        rate(10, asking);
        List<Throughput> spells = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            spells.add(new Throughput(rate(8, deciding), rate(8, asking)));
        }
        return spells;
    }

    /** Returns the rate of decisions of each of some services, which take turns. */
    static List<Double> ofDeciding(List<ServiceProcess> services, Path folder)
            throws IOException, InterruptedException {
        Fixtures.write(folder, "post.lua", SCRIPT);
        Double[] best = new Double[services.size()];
        for (int round = 0; round < 4; round++) {
            for (int i = 0; i < best.length; i++) {
                double rate = rate(
                        round == 0 ? 40 : 8,
                        "-s",
                        folder + "/post.lua",
                        services.get(i).address() + Client.COINS);
                best[i] = round < 2 ? rate : Math.max(best[i], rate);
            }
        }
        return List.of(best);
    }

    static boolean canBeMeasured() throws InterruptedException {
        try {
            return Timed.once(new ProcessBuilder("wrk", "--version")).output().contains("wrk");
        } catch (IOException notInstalled) {
            return false;
        }
    }

    private static double rate(int seconds, String... target) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("wrk", "-t1", "-c32", "-d" + seconds));
        command.addAll(List.of(target));
        String report =
                Timed.once(new ProcessBuilder(command)).saying("Requests/sec:").output();
        if (report.contains("Non-2xx")) {
            throw new AssertionError("some requests failed: " + report);
        }
        return Double.parseDouble(report.replaceAll("(?s).*Requests/sec:\\s*([\\d.]+).*", "$1"));
    }
}
