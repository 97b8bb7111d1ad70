package dev.ponder.internal.model;

/** A stretch of a file, up to but not including its end. */
public record Span(int start, int end) {
    public boolean holds(Span other) {
        return start <= other.start && other.end <= end;
    }

    /** Turns this stretch of a text into spaces, but for its line ends. */
    public void blank(StringBuilder text) {
        for (int i = start; i < end; i++) {
            text.setCharAt(i, text.charAt(i) == '\n' ? '\n' : ' ');
        }
    }
}
