package dev.ponder.internal.drools;

/** Hears what a session's rules do, and when they rest, but nothing of how they are matched. An entry point is "" for working memory itself. */
public interface Onlooker {
    void beforeFiring(Match match);

    void afterFiring(Match match);

    void inserted(Object fact, String entryPoint);

    void updated(Object fact, String entryPoint);

    void deleted(Object fact, String entryPoint);

    /** The engine finds nothing more to fire in a group, and leaves it. */
    void atRest(String group);
}
