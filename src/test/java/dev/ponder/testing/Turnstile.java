package dev.ponder.testing;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Holds a rule's consequence for as long as a test wants, deaf to interrupts, and with no core kept busy. */
public final class Turnstile implements AutoCloseable {
    /** A coin named {@code hold} waits at once, and {@code boom} throws. */
    public static final String COIN_RULES = Fixtures.COINS_HEADER + """
            rule "Hold" when Coin( name == "hold" ) then dev.ponder.testing.Turnstile.hold(); end
            rule "Boom" when Coin( name == "boom" ) then throw new IllegalStateException( "boom\\nFORGED" ); end
            """;

    private static volatile Turnstile current;

    private final CompletableFuture<Void> open = new CompletableFuture<>();
    private final AtomicInteger waiting = new AtomicInteger();

    private Turnstile() {}

    public static Turnstile shut() {
        current = new Turnstile();
        return current;
    }

    /** For DRL. */
    public static void hold() {
        Turnstile turnstile = current;
        turnstile.waiting.incrementAndGet();
        turnstile.open.join();
    }

    public void awaitWaiting(int count) {
        Services.eventually(() -> waiting.get() == count);
    }

    @Override
    public void close() {
        open.complete(null);
    }
}
