package dev.ponder.internal.model;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A compiled rule or query, as the referee follows it.
 *
 * @param variables their names, by number. A query's parameters come first
 * @param globals the numbers of those that are globals
 * @param unfollowed a construct in it that its conditions here leave out, if there is one
 */
public record Logic(
        Rule rule,
        Need conditions,
        List<String> variables,
        Set<Integer> globals,
        Turns turns,
        @Nullable String unfollowed) {
    /**
     * What may hold a match back.
     *
     * @param group as Drools calls it
     * @param alwaysEnabled false if it is off, or an expression says whether it is
     */
    public record Turns(
            String group,
            boolean autoFocus,
            boolean noLoop,
            boolean lockOnActive,
            @Nullable String activationGroup,
            boolean alwaysEnabled,
            @Nullable Instant effective,
            @Nullable Instant expires) {
        public boolean isInForceAt(@Nullable Instant time) {
            return time == null
                    || ((effective == null || effective.isBefore(time)) && (expires == null || time.isBefore(expires)));
        }
    }

    public <T extends Need> Stream<T> all(Class<T> kind) {
        return conditions.walk().filter(kind::isInstance).map(kind::cast);
    }
}
