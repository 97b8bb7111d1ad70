package dev.ponder.log;

import dev.ponder.internal.store.LogSearch;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Which records are wanted. What is null lets all through.
 *
 * @param pack the name of a pack
 * @param status that of an answer, or {@code failed}, {@code erasure} or {@code erased}, which no other filter finds
 * @param rule a rule that the proof has, or that its search counts
 * @param fired any rule that fired
 * @param concluded a type in the answer
 * @param caller who asked
 * @param subject whom it is about
 * @param rules a rule set's hash
 * @param since the first moment
 * @param until the first moment that is too late
 */
public record LogFilter(
        @Nullable String pack,
        @Nullable String status,
        @Nullable String rule,
        @Nullable String fired,
        @Nullable String concluded,
        @Nullable String caller,
        @Nullable String subject,
        @Nullable String rules,
        @Nullable Instant since,
        @Nullable Instant until) {
    public static final LogFilter ALL = new LogFilter(null, null, null, null, null, null, null, null, null, null);

    public LogFilter {
        LogSearch.requireSound(pack, status, rules);
    }

    public LogFilter withPack(String other) {
        return new LogFilter(other, status, rule, fired, concluded, caller, subject, rules, since, until);
    }

    public LogFilter withStatus(String other) {
        return new LogFilter(pack, other, rule, fired, concluded, caller, subject, rules, since, until);
    }

    public LogFilter withRule(String other) {
        return new LogFilter(pack, status, other, fired, concluded, caller, subject, rules, since, until);
    }

    public LogFilter withFired(String other) {
        return new LogFilter(pack, status, rule, other, concluded, caller, subject, rules, since, until);
    }

    public LogFilter withConcluded(String other) {
        return new LogFilter(pack, status, rule, fired, other, caller, subject, rules, since, until);
    }

    public LogFilter withCaller(String other) {
        return new LogFilter(pack, status, rule, fired, concluded, other, subject, rules, since, until);
    }

    public LogFilter withSubject(String other) {
        return new LogFilter(pack, status, rule, fired, concluded, caller, other, rules, since, until);
    }

    public LogFilter withRules(String other) {
        return new LogFilter(pack, status, rule, fired, concluded, caller, subject, other, since, until);
    }

    public LogFilter withSince(Instant other) {
        return new LogFilter(pack, status, rule, fired, concluded, caller, subject, rules, other, until);
    }

    public LogFilter withUntil(Instant other) {
        return new LogFilter(pack, status, rule, fired, concluded, caller, subject, rules, since, other);
    }
}
