package dev.ponder.internal.pack;

/** What runs a pack's rules on a typed problem. */
public interface Decider {
    <P, A> Solution<A> decide(Pack<P, A> pack, P problem);
}
