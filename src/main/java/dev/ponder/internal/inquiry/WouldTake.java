package dev.ponder.internal.inquiry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.error.PonderException;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Looks for a few changes to a problem that bring something about. It takes away one obstacle after another, each by the least
 * change that does it, and knows only what running the rules on the changed problem shows.
 */
final class WouldTake {
    static final int MOST_RUNS = 400;
    private static final int MOST_CHANGES = 6;

    private final Function<Amendment, Finding> rules;
    private final BooleanSupplier hasTime;
    private final Function<String, Stream<String>> choices;
    private int runs;
    private boolean stopped;

    private record Tried(Amendment amendment, Finding finding) {}

    /** The choices are texts that a field at some pointer is known to take. */
    WouldTake(Function<Amendment, Finding> rules, BooleanSupplier hasTime, Function<String, Stream<String>> choices) {
        this.rules = rules;
        this.hasTime = hasTime;
        this.choices = choices;
    }

    /** A search's obstacles say little of the givens, so there it may try each number and flag in turn. */
    Optional<Amendment> find(Amendment none, Finding found, boolean tryEach) {
        Tried start = new Tried(none, found);
        return search(start)
                .or(() -> tryEach ? anyOneField(start) : Optional.empty())
                .map(enough -> {
                    Amendment least = enough;
                    for (String pointer : enough.changes().keySet()) {
                        least = least.changes().size() == 1
                                ? least
                                : run(least.without(pointer))
                                        .filter(tried -> tried.finding.there())
                                        .map(Tried::amendment)
                                        .orElse(least);
                    }
                    return least;
                });
    }

    private Optional<Amendment> anyOneField(Tried from) {
        JsonNode facts = from.amendment.original().path("facts");
        return IntStream.range(0, facts.size())
                .boxed()
                .flatMap(i -> facts.get(i)
                        .propertyStream()
                        .filter(field ->
                                field.getValue().isNumber() || field.getValue().isBoolean())
                        .map(field -> new Miss.Lead(
                                "/facts/" + i + "/" + field.getKey(),
                                List.of(field.getValue().asText()))))
                .flatMap(lead -> overcome(lead, from, any -> false).stream())
                .map(Tried::amendment)
                .min(Comparator.comparingDouble(WouldTake::share));
    }

    /** Returns how far one change goes, as a share of the value that it changes. */
    private static double share(Amendment one) {
        Map.Entry<String, JsonNode> change = one.changes().entrySet().iterator().next();
        double was = one.original().at(change.getKey()).asDouble();
        return Math.abs(change.getValue().asDouble() - was) / Math.max(1, Math.abs(was));
    }

    /** Returns how many runs it took, if it gave up with more to try. */
    OptionalInt stoppedAfter() {
        return stopped ? OptionalInt.of(runs) : OptionalInt.empty();
    }

    private Optional<Amendment> search(Tried from) {
        if (from.finding.there()) {
            return Optional.of(from.amendment);
        }
        stopped |= from.amendment.changes().size() == MOST_CHANGES;
        for (Miss.Obstacle obstacle : from.amendment.changes().size() == MOST_CHANGES
                ? List.<Miss.Obstacle>of()
                : Miss.leavesOf(from.finding.misses())) {
            for (Miss.Lead lead : obstacle.leads()) {
                Optional<Amendment> found = from.amendment.changes().containsKey(lead.pointer())
                        ? Optional.empty()
                        : overcome(lead, from, finding -> !finding.has(obstacle, lead))
                                .flatMap(this::search);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Tried> overcome(Miss.Lead lead, Tried from, Predicate<Finding> isProgress) {
        Function<JsonNode, Optional<Tried>> attempt = value -> run(from.amendment.with(lead.pointer(), value))
                .filter(tried -> tried.finding.there() || isProgress.test(tried.finding));
        JsonNode now = from.amendment.original().at(lead.pointer());
        NearValues near = NearValues.of(now).orElse(null);
        if (near != null) {
            for (BigInteger far : near.trials(lead.hints()).toList()) {
                Optional<Tried> passed = attempt.apply(near.write().apply(far));
                if (passed.isPresent()) {
                    return Optional.of(nearest(near, far, passed.get(), attempt));
                }
            }
            return Optional.empty();
        }
        List<JsonNode> values = now.isObject()
                ? List.of(MissingNode.getInstance())
                : now.isBoolean()
                        ? List.of(BooleanNode.valueOf(!now.asBoolean()))
                        : Stream.concat(lead.hints().stream(), choices.apply(lead.pointer()))
                                .distinct()
                                .filter(text -> !text.equals(now.asText()))
                                .<JsonNode>map(TextNode::valueOf)
                                .toList();
        return values.stream()
                .map(attempt)
                .flatMap(Optional::stream)
                .findFirst()
                .filter(tried -> !now.isObject() || tried.finding.cost() < from.finding.cost());
    }

    /** Halves the way back to the given value. The step beside a hint is tried first, since that is most often the edge. */
    private static Tried nearest(
            NearValues near, BigInteger far, Tried passed, Function<JsonNode, Optional<Tried>> attempt) {
        Tried best = passed;
        BigInteger good = far;
        BigInteger bad = near.start();
        for (BigInteger next = far.subtract(BigInteger.valueOf(far.compareTo(bad)));
                good.subtract(bad).abs().compareTo(BigInteger.ONE) > 0;
                next = good.add(bad).shiftRight(1)) {
            Optional<Tried> tried = attempt.apply(near.write().apply(next));
            if (tried.isPresent()) {
                best = tried.get();
                good = next;
            } else {
                bad = next;
            }
        }
        return best;
    }

    /** A problem that the rules refuse, or fail on, is no way forward. */
    private Optional<Tried> run(Amendment amendment) {
        if (runs == MOST_RUNS || !hasTime.getAsBoolean()) {
            stopped = true;
            return Optional.empty();
        }
        runs++;
        try {
            return Optional.of(new Tried(amendment, rules.apply(amendment)));
        } catch (PonderException e) {
            return Optional.empty();
        }
    }
}
