package dev.ponder.internal.run;

import dev.ponder.error.LimitException;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Counts one run's firings and states, and stops the run at a limit. */
public final class FiringCounter {
    // The default firing budget. The shipped rules need at most 3 firings a given, and under 600 a state.
    private static final long FIRINGS_TO_START_WITH = 100_000;
    private static final long FIRINGS_A_GIVEN = 20;
    private static final long FIRINGS_A_STATE = 1_000;

    private static final long MOST_PAIRED = 1_500;
    private static final int FIRINGS_A_REPORT = 1 << 14;

    private final List<Rule> rules;
    private final Budget budget;
    private final long[] counts;
    private final long[] effective;
    private final long earlierFirings;
    private final long fixedLimit;
    private final boolean growing;
    private final int betweenLooks;
    private final RunObserver observer;
    private long allowance = FIRINGS_TO_START_WITH;
    private final boolean deduces;
    private long givens;
    private long firings;
    private long states;
    private long nextLook;

    /** A limit that the user set also counts the firings of the same problem's earlier runs. */
    FiringCounter(LoadedRules loaded, RunOptions options, Budget budget, long earlierFirings) {
        this.observer = options.observer();
        this.rules = loaded.base.rules();
        this.betweenLooks = loaded.settings.firingsAClockReading();
        this.deduces = loaded.settings.deduces();
        this.budget = budget;
        this.counts = new long[rules.size()];
        this.effective = new long[rules.size()];
        this.earlierFirings = earlierFirings;
        this.fixedLimit =
                Math.min(options.firingCap(), options.limits().maxFirings().orElse(Long.MAX_VALUE));
        this.growing = options.limits().maxFirings().isEmpty();
    }

    void countGiven() {
        // A deduction may well fire for each pair of givens, as one that finds ancestors does.
        allowance += FIRINGS_A_GIVEN + (deduces && ++givens <= MOST_PAIRED ? 2 * givens : 0);
    }

    /** Allows as much for the items of a given's list as if each were a fact. */
    public void countItems(int items) {
        allowance += FIRINGS_A_GIVEN * items;
    }

    /** Allows for rules whose work grows with something that only their pack can count. */
    public void allow(long firingsMore) {
        allowance += firingsMore;
    }

    /** Counts a new state of a search. */
    public void countState() {
        allowance += FIRINGS_A_STATE;
        budget.checkStates(++states);
    }

    void count(Branch branch) {
        if (firings == nextLook) {
            lookUp();
        }
        if (earlierFirings + firings >= fixedLimit) {
            throw tooManyFirings(fixedLimit);
        }
        if (growing && firings >= allowance) {
            throw tooManyFirings(allowance);
        }
        if (observer.wantsPause(earlierFirings + firings)) {
            CallbackFailure.shield(() -> budget.pauseFor(observer::pause));
        }
        firings++;
        counts[branch.index]++;
    }

    private void lookUp() {
        nextLook += betweenLooks;
        budget.checkTime();
        if (firings > 0 && firings % FIRINGS_A_REPORT == 0) {
            observer.progressed(earlierFirings + firings, states);
        }
    }

    /** Stops a consequence that goes on and on inserting facts, before they fill the memory. */
    void checkWithin(Branch branch, long effects) {
        String rule = "; " + branch.rule.ref().describe() + " did not return";
        long most = growing ? allowance : Math.max(fixedLimit, allowance);
        if (effects > most) {
            throw new LimitException(
                    "stopped at the limit of " + Words.count(most, "fact") + " in one firing",
                    LimitException.Limit.FIRINGS,
                    rule);
        }
        if (budget.nanosLeft() < 0) {
            throw budget.timeIsUp(rule);
        }
    }

    /** Counts a firing that proposed, inserted, changed or deleted a shipped kind of fact. */
    void countEffective(Branch branch) {
        effective[branch.index]++;
    }

    private LimitException tooManyFirings(long most) {
        int busiest = IntStream.range(0, counts.length)
                .boxed()
                .max(Comparator.comparingLong(index -> counts[index]))
                .orElseThrow();
        String limit = "stopped at the limit of " + Words.count(most, "firing");
        String who = firings == 0
                ? ""
                : "; " + rules.get(busiest).ref().describe() + " fired most, " + Words.count(counts[busiest], "time");
        return new LimitException(limit, LimitException.Limit.FIRINGS, who);
    }

    /** Tells the observer how often each rule has fired. */
    void report() {
        for (int i = 0; observer != RunObserver.NONE && i < counts.length; i++) {
            if (counts[i] > 0) {
                observer.fired(rules.get(i).name(), counts[i]);
            }
        }
    }

    long firings() {
        return firings;
    }

    /**
     * Returns how often each rule has had an effect on a shipped kind of fact, by name. In a search those are the move, ban and
     * goal rules, and any other that could have changed its course.
     */
    public SortedMap<String, Long> firedByRule() {
        SortedMap<String, Long> fired = new TreeMap<>();
        for (int i = 0; i < counts.length; i++) {
            if (effective[i] > 0) {
                fired.put(rules.get(i).name(), effective[i]);
            }
        }
        return fired;
    }
}
