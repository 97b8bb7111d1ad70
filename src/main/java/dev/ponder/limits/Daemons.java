package dev.ponder.limits;

import java.util.concurrent.ThreadFactory;

/** Internal. Makes Ponder's threads, none of which may keep a program alive: a rule on one might never return. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }
}
