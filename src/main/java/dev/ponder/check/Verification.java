package dev.ponder.check;

/**
 * The checker's word on a decision.
 *
 * @param message why; for a rejection, the step or claim at fault and a counterexample
 */
public record Verification(Status status, String message) {
    public enum Status {
        /** The answer and every step are what its rules give, and a check that owes nothing to the engine agrees. */
        CERTIFIED,
        /** The proof is well formed, but its rules were not given, or cannot be followed or repeated. */
        TRACED,
        /** A limit stopped the check. */
        UNCHECKED,
        /** The answer is wrong, or its proof is broken. */
        REJECTED
    }
}
