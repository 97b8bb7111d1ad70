package dev.ponder.internal.render;

import dev.ponder.explain.Explanation;
import java.io.IOException;

/** The forms in which an explanation can be written. */
public enum Format {
    TEXT("text/plain; charset=utf-8"),
    JSON("application/json"),
    DOT("text/vnd.graphviz; charset=utf-8"),
    HTML("text/html; charset=utf-8");

    public final String mediaType;

    Format(String mediaType) {
        this.mediaType = mediaType;
    }

    public void write(Explanation explanation, Appendable out) throws IOException {
        switch (this) {
            case TEXT -> explanation.writeText(out);
            case JSON -> {
                explanation.writeJson(out);
                out.append('\n');
            }
            case DOT -> explanation.writeDot(out);
            case HTML -> explanation.writeHtml(out);
        }
    }
}
