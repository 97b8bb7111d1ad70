package dev.ponder.explain;

import dev.ponder.text.Words;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** HTML or SVG that is safe to write. The only way for other text to get into it is escaped, through {@link #of}. */
final class Markup {
    static final Markup NONE = new Markup("");

    private final String html;

    private Markup(String html) {
        this.html = html;
    }

    /** Fills each {@code {}} of a literal template. Markup goes in as it is, and anything else as text. */
    static Markup of(String template, Object... values) {
        StringBuilder html = new StringBuilder();
        int start = 0;
        for (Object value : values) {
            int gap = template.indexOf("{}", start);
            html.append(template, start, gap).append(value instanceof Markup markup ? markup.html : text(value));
            start = gap + 2;
        }
        return new Markup(html.append(template, start, template.length()).toString());
    }

    static Markup all(Stream<Markup> parts) {
        return new Markup(parts.map(part -> part.html).collect(Collectors.joining()));
    }

    private static String text(Object value) {
        if (value instanceof Double coordinate) {
            return String.format(Locale.ROOT, "%.1f", coordinate);
        }
        return Words.printable(value.toString())
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    @Override
    public String toString() {
        return html;
    }
}
