package dev.ponder.internal.inquiry;

import dev.ponder.error.LimitException;
import dev.ponder.internal.drools.Match;
import dev.ponder.internal.drools.Onlooker;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.Run;
import dev.ponder.internal.text.Words;
import dev.ponder.search.Ban;
import dev.ponder.search.Move;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Watches a search of every state for one that is asked about, and for the bans on moves to it. */
final class StateWatch implements Onlooker {
    private static final int MOST_BANS = 3;

    private final Run run;
    private final WantedFact wanted;
    private final List<Object> fresh = new ArrayList<>();
    private final Map<Rule, Derivation> bans = new LinkedHashMap<>();
    private @Nullable Derivation arrival;
    private long states;

    StateWatch(Run run, WantedFact wanted) {
        this.run = run;
        this.wanted = wanted;
    }

    @Override
    public void inserted(Object fact, String entryPoint) {
        states += wanted.type().isInstance(fact) ? 1 : 0;
        if (wanted.isMetBy(fact instanceof Ban ban ? ban.move().after() : fact)) {
            fresh.add(fact);
        }
    }

    @Override
    public void afterFiring(Match match) {
        for (Object fact : fresh) {
            Derivation step = run.origins().originOf(fact);
            if (!(fact instanceof Ban) && step != null) {
                arrival = step;
                throw new LimitException("the search need go no further");
            }
            if (step != null && bans.size() < MOST_BANS) {
                bans.putIfAbsent(match.branch().rule, step);
            }
        }
        fresh.clear();
    }

    @Override
    public void beforeFiring(Match match) {}

    @Override
    public void updated(Object fact, String entryPoint) {}

    @Override
    public void deleted(Object fact, String entryPoint) {}

    @Override
    public void atRest(String group) {}

    boolean hasArrived() {
        return arrival != null;
    }

    Finding finding(Function<Run, Evidence> evidence) {
        if (arrival != null) {
            long moves = Derivation.ancestryOf(List.of(arrival)).stream()
                    .filter(step -> step.fact() instanceof Move)
                    .count();
            return new Finding(
                    true,
                    wanted.words() + " can be reached: it is " + Words.count(moves, "move") + " from the start.",
                    List.of(arrival),
                    List.of());
        }
        List<Miss> misses = new ArrayList<>();
        bans.forEach((rule, ban) -> misses.add(new Miss(
                rule,
                List.of(new Obstacles(rule, evidence.apply(run))
                        .other(
                                "bans the move from "
                                        + FactText.brief(ban.json().at("/move/before")),
                                "not Ban",
                                List.of(ban),
                                1)))));
        return new Finding(
                false,
                wanted.words() + " cannot be reached. The search ran out of states: it reached "
                        + Words.count(states, "state") + " in all"
                        + (bans.isEmpty() ? ", and no move leads to it." : "."),
                List.of(),
                misses);
    }
}
