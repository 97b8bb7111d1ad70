package dev.ponder.internal.referee;

/**
 * Why the referee does not agree with a run.
 *
 * @param sure whether the engine is wrong. If not, the referee cannot tell
 * @param cause names the rule
 * @param facts what it concerns, in words that follow the cause. They may be the problem's data
 */
public record Ruling(boolean sure, String cause, String facts) {
    public String message() {
        return cause + facts;
    }
}
