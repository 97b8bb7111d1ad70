package dev.ponder.engine;

import org.jspecify.annotations.Nullable;

/**
 * Memory set aside for when the heap is full. The rule base holds a session until it is disposed of, and that takes a
 * little memory itself. Without any, the heap would stay full, and not even the error could be reported.
 */
final class Headroom {
    /** G1 allocates only in a wholly free region, and this is enough to fill one. */
    private static final int BYTES =
            (int) Math.min(32 << 20, Math.max(1 << 20, Runtime.getRuntime().maxMemory() / 1024));

    private static volatile byte @Nullable [] reserve;

    private Headroom() {}

    static void keep() {
        if (reserve == null) {
            reserve = new byte[BYTES];
        }
    }

    static void release() {
        reserve = null;
    }
}
