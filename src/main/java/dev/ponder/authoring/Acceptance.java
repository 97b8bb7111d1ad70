package dev.ponder.authoring;

import dev.ponder.LoadedPack;
import dev.ponder.Ponder;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;

/** Says whether rules may go live: they must compile, and no case of {@code rules test} may fail. */
public final class Acceptance {
    private Acceptance() {}

    /**
     * Compiles every pack, and runs the cases of those that the user's folders touch.
     *
     * @throws PonderException at the first mistake or failed case. Going on could lose a thread to each further case
     */
    public static void require(Ponder ponder) {
        ponder.packs().forEach(ponder::rules);
        if (ponder.catalog().folders().size() > 1) {
            ponder.catalog().touched().forEach(pack -> requireCasesHold(ponder, pack));
        }
    }

    private static void requireCasesHold(Ponder ponder, LoadedPack<?, ?> pack) {
        Suite suite = new Suite(ponder.catalog(), pack);
        CaseJudge judge = new CaseJudge(ponder, pack, suite, false);
        for (RuleCase each : suite.cases()) {
            CaseResult result = judge.run(each);
            if (result.status() == CaseResult.Status.FAILED) {
                boolean shipped = suite.isShipped(each.file());
                throw new RuleFailureException(each.place() + ": the " + (shipped ? "shipped " : "") + "case \""
                        + each.name() + "\" fails: " + String.join("; ", result.differences())
                        + (shipped
                                        && !suite.isSuperseded(each.file())
                                        && !result.outcome().brokeDown()
                                ? ". If a new answer is meant, add a case of your own in " + pack.name() + "/cases/"
                                : ""));
            }
        }
    }
}
