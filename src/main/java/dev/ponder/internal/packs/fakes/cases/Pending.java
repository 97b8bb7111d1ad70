package dev.ponder.internal.packs.fakes.cases;

import dev.ponder.coins.Weighing;
import dev.ponder.engine.Fact;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Bookkeeping: a case that is still to be argued, with the weighings that it has yet to account for. Only so many are in hand
 * at once, so that a step costs the same however long the list is.
 */
public final class Pending implements Fact {
    private static final int MOST_IN_HAND = 16;

    private final Case of;
    private final List<Ways> fresh;
    private final List<Weighing> hand;
    private final List<Weighing> later;

    public Pending(Case of, Collection<?> weighings) {
        this(
                of,
                0,
                List.of(),
                weighings.stream()
                        .map(Weighing.class::cast)
                        .sorted(Comparator.comparingInt(Weighing::number))
                        .toList());
    }

    private Pending(Case of, int read, List<Weighing> kept, List<Weighing> rest) {
        int taken = Math.min(rest.size(), MOST_IN_HAND - kept.size());
        this.of = of;

        this.hand = Stream.concat(kept.stream(), rest.stream().limit(taken)).toList();
        this.fresh = hand.stream().skip(read).map(of::waysOn).toList();
        this.later = rest.subList(taken, rest.size());
    }

    public Case of() {
        return of;
    }

    /** Returns the weighings that have just come into hand, each with the ways in which the false coins could lie. */
    public List<Ways> unread() {
        return fresh;
    }

    public boolean isDone() {
        return hand.isEmpty();
    }

    /** Returns it with the weighings of some readings accounted for. */
    public Pending without(Collection<?> readings) {
        Set<Integer> done =
                readings.stream().map(each -> ((Reading) each).number()).collect(Collectors.toSet());
        List<Weighing> kept =
                hand.stream().filter(each -> !done.contains(each.number())).toList();
        return new Pending(of, kept.size(), kept, later);
    }

    /** Returns what is pending in each of the narrower cases among some arguments. */
    public List<Pending> passedOnTo(Collection<?> arguments) {
        return arguments.stream()
                .filter(Case.class::isInstance)
                .map(Case.class::cast)
                .map(next -> new Pending(
                        next,
                        0,
                        hand.stream()
                                .filter(each -> !next.wrong().contains(each.number()))
                                .toList(),
                        later))
                .toList();
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return of.hashCode();
    }
}
