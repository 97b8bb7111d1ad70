package dev.ponder.engine;

import dev.ponder.Ponder;
import dev.ponder.coins.Coin;
import dev.ponder.coins.CoinPack;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Coins;
import dev.ponder.rules.CompiledRules;
import dev.ponder.rules.RuleCache;
import java.util.List;
import org.kie.api.runtime.KieSession;

/** For the benchmark: the coin rules, run as the engine runs them, but with no listener and so no proof or limit. */
public final class Unrecorded {
    private final Sessions sessions;

    public Unrecorded(Ponder ponder) {
        CoinPack pack = new CoinPack();
        sessions = new Sessions(CompiledRules.compile(
                        ponder.catalog().pack(pack.name()).source(),
                        pack.sameness(),
                        pack.vocabulary(),
                        RuleCache.BUILT_IN)
                .base());
    }

    public Object verdictOn(CoinProblem problem) {
        KieSession session = sessions.take();
        session.insert(new Coins(problem.coins(), problem.fake()));
        problem.coins().forEach(name -> session.insert(new Coin(name)));
        problem.weighings().forEach(session::insert);
        Phases.begin(session.getAgenda());
        session.fireAllRules();
        Object verdict =
                List.copyOf(session.getObjects(Verdict.class::isInstance)).get(0);
        sessions.reuse(session);
        return verdict;
    }
}
