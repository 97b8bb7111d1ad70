package dev.ponder.internal.render;

import dev.ponder.internal.text.Words;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** HTML or XML that is safe to write. The only way for other text to get into it is escaped, through {@link #of}. */
public final class Markup {
    public static final Markup NONE = new Markup("");

    private final String html;

    private Markup(String html) {
        this.html = html;
    }

    /** Fills each {@code {}} of a literal template. Markup goes in as it is, and anything else as text. */
    public static Markup of(String template, Object... values) {
        StringBuilder html = new StringBuilder();
        int start = 0;
        for (Object value : values) {
            int gap = template.indexOf("{}", start);
            html.append(template, start, gap).append(value instanceof Markup markup ? markup.html : text(value));
            start = gap + 2;
        }
        return new Markup(html.append(template, start, template.length()).toString());
    }

    public static Markup all(Stream<Markup> parts) {
        return new Markup(parts.map(part -> part.html).collect(Collectors.joining()));
    }

    private static String text(Object value) {
        if (value instanceof Double coordinate) {
            return String.format(Locale.ROOT, "%.1f", coordinate);
        }
        return StringEscapeUtils.escapeXml10(Words.printable(value.toString()));
    }

    @Override
    public String toString() {
        return html;
    }
}
