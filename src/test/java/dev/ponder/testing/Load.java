package dev.ponder.testing;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Keeps some connections busy until it is closed, or for an hour at most, and notes what was acknowledged. */
public final class Load implements AutoCloseable {
    /** The hash of each record that got a 201, by its id. */
    public final Map<String, String> acknowledged = new ConcurrentHashMap<>();

    /** How often each other thing happened. */
    public final Map<String, Integer> failures = new ConcurrentHashMap<>();

    private final AtomicInteger sent = new AtomicInteger();
    private final long end = System.nanoTime() + Duration.ofHours(1).toNanos();
    private final List<CompletableFuture<Void>> connections;
    private volatile boolean closed;

    /** The request takes a serial number. A connection ends when the service cannot be reached. */
    public Load(int connections, IntFunction<Client.Answer> request) {
        this.connections = IntStream.range(0, connections)
                .mapToObj(any -> CompletableFuture.runAsync(() -> run(request), work -> new Thread(work).start()))
                .toList();
    }

    private void run(IntFunction<Client.Answer> request) {
        try {
            while (!closed && System.nanoTime() - end < 0) {
                Client.Answer answer = request.apply(sent.getAndIncrement());
                if (answer.status() == 201) {
                    acknowledged.put(
                            answer.header("Location").replace("/v1/decisions/", ""),
                            answer.header("Ponder-Record-Hash"));
                } else {
                    failures.merge(answer.code(), 1, Integer::sum);
                }
            }
        } catch (UncheckedIOException e) {
            failures.merge("no reply", 1, Integer::sum);
        }
    }

    public void awaitMore(int count) {
        int wanted = acknowledged.size() + count;
        Services.eventually(() -> acknowledged.size() >= wanted);
    }

    @Override
    public void close() {
        closed = true;
        connections.forEach(CompletableFuture::join);
    }
}
