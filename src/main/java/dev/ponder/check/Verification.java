package dev.ponder.check;

/**
 * The checker's word on a decision.
 *
 * @param message why; for a rejection, the step or claim at fault and a counterexample
 */
public record Verification(Status status, String message) {
    public enum Status {
        /** The answer is right, and every step follows from its premises, whoever wrote the rules. */
        CERTIFIED,
        /** The proof is well formed, but rests on something that the checker does not know. */
        TRACED,
        /** A limit stopped the check. */
        UNCHECKED,
        /** The answer is wrong, or its proof is broken. */
        REJECTED
    }
}
