package dev.ponder.internal.drools.remedies;

/** Stops the compiler at a condition that can mean two things. The message follows the rule's name. */
public final class Refusal extends RuntimeException {
    /** Begins such a message among Drools' own complaints. */
    public static final String MARK = "refused: ";

    private static final long serialVersionUID = 1;

    Refusal(String cause) {
        super(MARK + cause);
    }
}
