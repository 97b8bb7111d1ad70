package dev.ponder.internal.run;

/** Carries an exception of the caller's own code, such as a trace reader, out through Drools, so that no rule is blamed. */
final class CallbackFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final RuntimeException failure;

    private CallbackFailure(RuntimeException failure) {
        this.failure = failure;
    }

    static void shield(Runnable callersCode) {
        try {
            callersCode.run();
        } catch (RuntimeException e) {
            throw new CallbackFailure(e);
        }
    }
}
