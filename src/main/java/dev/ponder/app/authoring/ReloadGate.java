package dev.ponder.app.authoring;

import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;

/** Says whether rules may go live: they must compile, and no case of {@code rules test} may fail. */
public final class ReloadGate {
    private ReloadGate() {}

    /**
     * Compiles every pack, and runs the cases of those that the user's folders touch.
     *
     * @throws PonderException at the first mistake or failed case. Going on could lose a thread to each further case
     */
    public static void require(Reasoner reasoner) {
        reasoner.packs().forEach(reasoner::rules);
        if (reasoner.catalog().folders().size() > 1) {
            reasoner.catalog().touched().forEach(pack -> requireCasesHold(reasoner, pack));
        }
    }

    private static void requireCasesHold(Reasoner reasoner, LoadedPack pack) {
        CaseFiles suite = new CaseFiles(reasoner.catalog(), pack);
        CaseRunner judge = new CaseRunner(reasoner, pack.source(), suite, false);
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
