package dev.ponder.engine;

import dev.ponder.error.LimitException;
import dev.ponder.limits.Budget;
import dev.ponder.rules.RuleDefinition;
import dev.ponder.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Counts one run's firings and states, and stops the run at a limit. */
final class Meter {
    // The default firing budget. The shipped rules need at most 3 firings a given, and under 600 a state with 16
    // vessels.
    private static final long FIRINGS_TO_START_WITH = 100_000;
    private static final long FIRINGS_A_GIVEN = 20;
    private static final long FIRINGS_A_STATE = 1_000;

    /** Reading the clock costs a good part of a shipped rule's firing, so it is read only after this many. */
    private static final int QUICK_FIRINGS = 32;

    private static final int FIRINGS_A_REPORT = 1 << 14;

    private final List<RuleDefinition> rules;
    private final Budget budget;
    private final long[] counts;
    private final long[] effective;
    private final long earlierFirings;
    private final long fixedLimit;
    private final boolean growing;
    private final int betweenLooks;
    private final Supervisor supervisor;
    private long allowance = FIRINGS_TO_START_WITH;
    private long firings;
    private long states;
    private long nextLook;

    /** A limit that the user set also counts the firings of the same problem's earlier runs. */
    Meter(Rulebook rulebook, Budget budget, long earlierFirings, Supervisor supervisor) {
        this.supervisor = supervisor;
        this.rules = rulebook.rules();
        this.betweenLooks = rulebook.isShipped() ? QUICK_FIRINGS : 1;
        this.budget = budget;
        this.counts = new long[rules.size()];
        this.effective = new long[rules.size()];
        this.earlierFirings = earlierFirings;
        this.fixedLimit = budget.limits().maxFirings().orElse(Long.MAX_VALUE);
        this.growing = budget.limits().hasGrowingBudget();
    }

    void countGiven() {
        allowance += FIRINGS_A_GIVEN;
    }

    void countState() {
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
        if (supervisor.wantsPause(earlierFirings + firings)) {
            CallersFailure.shield(() -> budget.pauseFor(supervisor::pause));
        }
        firings++;
        counts[branch.index()]++;
    }

    private void lookUp() {
        nextLook += betweenLooks;
        budget.checkTime();
        if (firings > 0 && firings % FIRINGS_A_REPORT == 0) {
            supervisor.progressed(earlierFirings + firings, states);
        }
    }

    /** Stops a consequence that goes on and on inserting facts, before they fill the memory. */
    void checkWithin(Branch branch, long effects) {
        String rule = "; " + branch.rule().ref().describe() + " did not return";
        long most = growing ? allowance : Math.max(fixedLimit, allowance);
        if (effects > most) {
            throw new LimitException(
                    "stopped at the limit of " + Words.count(most, "fact") + " in one firing (--max-firings)" + rule);
        }
        if (budget.nanosLeft() < 0) {
            throw new LimitException(budget.timeIsUp() + rule);
        }
    }

    /** Counts a firing that proposed, inserted, changed or deleted a shipped kind of fact. */
    void countEffective(Branch branch) {
        effective[branch.index()]++;
    }

    private LimitException tooManyFirings(long most) {
        String limit = "stopped at the limit of " + Words.count(most, "firing") + " (--max-firings)";
        int busiest = IntStream.range(0, counts.length)
                .boxed()
                .max(Comparator.comparingLong(index -> counts[index]))
                .orElseThrow();
        return new LimitException(
                firings == 0
                        ? limit
                        : limit + "; " + rules.get(busiest).ref().describe() + " fired most, "
                                + Words.count(counts[busiest], "time"));
    }

    /** Tells the supervisor how often each rule has fired. */
    void report() {
        for (int i = 0; supervisor != Supervisor.NONE && i < counts.length; i++) {
            if (counts[i] > 0) {
                supervisor.fired(rules.get(i).name(), counts[i]);
            }
        }
    }

    long firings() {
        return firings;
    }

    /** Returns how many effective firings each rule has had, by name, leaving out those with none. */
    SortedMap<String, Long> firedByRule() {
        SortedMap<String, Long> fired = new TreeMap<>();
        for (int i = 0; i < counts.length; i++) {
            if (effective[i] > 0) {
                fired.put(rules.get(i).name(), effective[i]);
            }
        }
        return fired;
    }
}
