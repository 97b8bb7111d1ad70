package dev.ponder.internal.run;

import dev.ponder.Ponder;
import dev.ponder.coins.Coin;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Coins;
import dev.ponder.engine.Verdict;
import dev.ponder.internal.drl.Compilation;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.drools.Session;
import dev.ponder.testing.Fixtures;

/** For the benchmark: the coin rules, run as the engine runs them, but with no listener and so no proof or limit. */
public final class Unrecorded {
    private final RuleBase rules;

    public Unrecorded(Ponder ponder) {
        rules = Compilation.of(Fixtures.core(ponder).catalog().pack("coins").source(), RuleCache.BUILT_IN)
                .base();
    }

    public Object verdictOn(CoinProblem problem) {
        Session session = rules.open();
        session.insert(new Coins(problem.coins(), problem.fake()));
        problem.coins().forEach(name -> session.insert(new Coin(name)));
        problem.weighings().forEach(session::insert);
        session.fireAllRules();
        Object verdict = session.facts(Verdict.class).get(0);
        session.recycle();
        return verdict;
    }
}
