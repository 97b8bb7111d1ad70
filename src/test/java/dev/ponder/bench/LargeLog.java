package dev.ponder.bench;

import dev.ponder.decision.Decision;
import dev.ponder.log.DecisionLog;
import dev.ponder.log.LogFilter;
import dev.ponder.log.Origin;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Load;
import dev.ponder.testing.ServiceProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Measures a log of 100,000 and of 1,000,000 records, and what signing costs the service. It prints the table of docs/speed.md. */
public final class LargeLog {
    private static final String SMALL = Fixtures.quoted(
            "{'coins':['A','B'],'fake':'light','weighings':[{'left':['A'],'right':['B'],'result':'up'}]}");
    private static final int WRITERS = 256;

    private final Path folder;

    private LargeLog(Path folder) {
        this.folder = folder;
    }

    /** The arguments are the parts to measure: size, rate and records. With none it measures all. */
    public static void main(String[] args) throws Exception {
        Locale.setDefault(Locale.ROOT);
        LargeLog bench = new LargeLog(Files.createTempDirectory("ponder-bench"));
        List<String> parts = args.length == 0 ? List.of("size", "rate", "records") : List.of(args);
        try {
            System.out.println("| Work | Measured |\n|---|---|");
            if (parts.contains("size")) {
                bench.size();
            }
            if (parts.contains("rate")) {
                bench.rate();
            }
            if (parts.contains("records")) {
                bench.records();
            }
        } finally {
            Fixtures.delete(bench.folder);
        }
    }

    private ProcessBuilder ponder(String words) {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                                Stream.of(Path.of("ponder").toAbsolutePath().toString()),
                                Stream.of(words.split(" ", -1)))
                        .toList())
                .directory(folder.toFile());
        builder.environment().put("PONDER_CACHE", folder + "/cache");
        builder.environment().put("JAVA_OPTS", "-Xmx128m");
        return builder;
    }

    /** Each subject has ten records, far apart. */
    private static void fill(DecisionLog log, String problem, int from, int to) {
        Decision decision = Fixtures.PONDER.decide("coins", problem);
        IntStream.range(0, WRITERS)
                .mapToObj(writer -> CompletableFuture.runAsync(
                        () -> {
                            for (int i = from + writer; i < to; i += WRITERS) {
                                log.record(
                                        Fixtures.PONDER,
                                        decision,
                                        new Origin("shop", "customer-" + (from + i % ((to - from) / 10))));
                            }
                        },
                        work -> new Thread(work).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private void size() throws IOException {
        try (DecisionLog log = DecisionLog.open(folder.resolve("size.db"))) {
            fill(log, Client.TWELVE_COINS, 0, 20_000);
        }
        System.out.printf(
                "| A 12-coin decision in SQLite, with its caller and subject | %,d bytes |%n",
                Files.size(folder.resolve("size.db")) / 20_000);
    }

    private void rate() throws IOException, InterruptedException {
        Timed.once(ponder("log keygen key.pem"));
        try (ServiceProcess plain = ServiceProcess.start(folder, ponder("serve --port 0 --log plain.db"));
                ServiceProcess signing =
                        ServiceProcess.start(folder, ponder("serve --port 0 --log signing.db --sign-key key.pem"))) {
            List<Double> rates = Throughput.ofDeciding(List.of(plain, signing), folder);
            System.out.printf(
                    "| 12-coin decisions a second | %,.0f with signing, to %,.0f: %.2f of it |%n",
                    rates.get(1), rates.get(0), rates.get(1) / rates.get(0));
        }
    }

    private void records() throws IOException, InterruptedException {
        Path file = folder.resolve("ponder.db");
        try (DecisionLog log = DecisionLog.open(file)) {
            fill(log, SMALL, 0, 100_000);
            double few = searchMillis(log);
            fill(log, SMALL, 100_000, 1_000_000);
            System.out.printf(
                    "| A search by subject | %.2f ms in 1,000,000 records, to %.2f ms in 100,000 |%n",
                    searchMillis(log), few);
        }
        Timed verified = Timed.once(ponder("log verify")).saying("1,000,000 certified. The chain is whole.");
        System.out.printf(
                "| `log verify` of %,d MB, in a heap of 128 MB | %.0f s |%n",
                Files.size(file) >> 20, verified.seconds());
        try (ServiceProcess service = ServiceProcess.start(folder, ponder("serve --port 0"))) {
            Client client = service.client().unchecked();
            IntStream.range(0, 2000).forEach(any -> client.post(Client.COINS, SMALL));
            AtomicLong longest = new AtomicLong();
            Timed report;
            Load load = new Load(1, any -> {
                long began = System.nanoTime();
                Client.Answer answer = client.post(Client.COINS, SMALL);
                longest.accumulateAndGet(System.nanoTime() - began, Math::max);
                return answer;
            });
            try (load) {
                report = Timed.once(ponder("log report")).saying("By rule set");
            }
            System.out.printf(
                    "| `log report`, beside one client that decides | %.0f s. Meanwhile %,d decisions, the slowest in %d ms, and failures %s |%n",
                    report.seconds(), load.acknowledged.size(), longest.get() / 1_000_000, load.failures);
        }
        System.out.printf(
                "| `log erase` of one subject | %.0f s |%n",
                Timed.once(ponder("log erase --subject customer-5 --why Asked"))
                        .saying("Erased 10 records")
                        .seconds());
    }

    private static double searchMillis(DecisionLog log) {
        Random random = new Random(1);
        long[] nanos = LongStream.range(0, 20_000)
                .map(any -> {
                    long began = System.nanoTime();
                    if (log.find(LogFilter.ALL.withSubject("customer-" + random.nextInt(10_000)), 50)
                                    .size()
                            != 10) {
                        throw new IllegalStateException("a subject has ten records");
                    }
                    return System.nanoTime() - began;
                })
                .sorted()
                .toArray();
        return nanos[nanos.length / 2] / 1e6;
    }
}
