package dev.ponder.limits;

import dev.ponder.text.Words;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;

/** The JVM's heap, as a limit on the work. */
final class Heap {
    private static final double NEARLY_FULL = 0.75;

    private Heap() {}

    static String limit() {
        return "the memory limit of " + Words.number(Runtime.getRuntime().maxMemory() >> 20)
                + " MB (JAVA_OPTS=-Xmx...)";
    }

    /** Goes by what the last collections left, so that garbage does not count. */
    static boolean isNearlyFull() {
        long live = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            MemoryUsage left = pool.getCollectionUsage();
            if (pool.getType() == MemoryType.HEAP && left != null) {
                live += left.getUsed();
            }
        }
        return live > NEARLY_FULL * Runtime.getRuntime().maxMemory();
    }
}
