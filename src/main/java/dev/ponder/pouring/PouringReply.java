package dev.ponder.pouring;

/** Internal. What a {@link PouringQuestion} comes to. */
public sealed interface PouringReply permits PouringReply.ToGoal, Exploration {
    record ToGoal(PouringAnswer answer) implements PouringReply {}
}
