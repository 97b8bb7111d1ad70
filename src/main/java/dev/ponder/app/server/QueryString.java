package dev.ponder.app.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.limits.LimitText;
import dev.ponder.internal.store.LogTime;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import dev.ponder.log.LogFilter;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;

/** A request's parameters. A misspelt one is an error, since a filter or a limit that is passed over misleads. */
final class QueryString {
    static final List<String> LIMITS = List.of("max-states", "max-firings", "timeout");

    static final List<String> FILTERS =
            List.of("pack", "status", "rule", "fired", "concluded", "caller", "subject", "rules", "since", "until");

    private final Map<String, String> values = new HashMap<>();

    QueryString(Context context, List<String> known, String... more) {
        List<String> names = Stream.concat(Stream.of(more), known.stream()).toList();
        String query = context.queryString();
        try {
            if (query != null) {
                UrlEncoded.decodeTo(query, (name, value) -> add(name, value, names), UTF_8);
            }
        } catch (IllegalArgumentException e) {
            throw new BadInputException("the query string is malformed; expected UTF-8, percent-encoded", e);
        }
    }

    private void add(String name, String value, List<String> names) {
        if (!names.contains(name)) {
            throw new BadInputException("unknown parameter " + Words.quote(name) + "; "
                    + (names.isEmpty() ? "expected none" : Spelling.hint(name, names)));
        }
        if (values.put(name, value) != null) {
            throw new BadInputException("the parameter " + name + " is given twice; expected it once");
        }
    }

    /** One that is empty, as a form sends it, counts as left out. */
    @Nullable
    String text(String name) {
        String value = values.get(name);
        return value == null || value.isEmpty() ? null : value;
    }

    /** For a filter whose loss would show other people's records. */
    private @Nullable String unlessEmpty(String name) {
        if ("".equals(values.get(name))) {
            throw new BadInputException("the parameter " + name + " is empty; expected a value, or no such parameter");
        }
        return values.get(name);
    }

    <T> Optional<T> read(String name, Function<String, T> reader) {
        try {
            return Optional.ofNullable(text(name)).map(reader);
        } catch (BadInputException e) {
            throw new BadInputException("the parameter " + name + " is " + e.getMessage(), e);
        }
    }

    LogFilter filter() {
        return new LogFilter(
                text("pack"),
                text("status"),
                text("rule"),
                text("fired"),
                text("concluded"),
                unlessEmpty("caller"),
                unlessEmpty("subject"),
                text("rules"),
                read("since", LogTime::parse).orElse(null),
                read("until", LogTime::parse).orElse(null));
    }

    /** Returns a reasoner with the service's limits, as far as the request lowers them. */
    Reasoner limit(Reasoner live) {
        Limits most = live.options().limits();
        Limits states = read("max-states", text -> countUpTo(most.maxStates(), text))
                .map(most::withMaxStates)
                .orElse(most);
        long firings = read("max-firings", text -> countUpTo(most.maxFirings().orElse(Long.MAX_VALUE), text))
                .orElse(Long.MAX_VALUE);
        return live.withLimits(
                read("timeout", text -> secondsUpTo(most.timeout(), text))
                        .map(states::withTimeout)
                        .orElse(states),
                firings);
    }

    static long countUpTo(long most, String text) {
        long count = LimitText.count(text);
        if (count > most) {
            throw raised(text, Words.number(most));
        }
        return count;
    }

    private static Duration secondsUpTo(Duration most, String text) {
        Duration time = LimitText.seconds(text);
        if (time.compareTo(most) > 0) {
            throw raised(text, LimitText.of(most));
        }
        return time;
    }

    private static BadInputException raised(String text, String most) {
        return new BadInputException(Words.quote(text) + "; expected at most " + most + ", the service's limit");
    }
}
