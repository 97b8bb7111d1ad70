package dev.ponder.authoring;

import dev.ponder.LoadedPack;
import dev.ponder.Ponder;
import dev.ponder.check.Checker;
import dev.ponder.check.Verification;
import dev.ponder.error.PonderException;
import dev.ponder.error.RuleFailureException;
import java.util.List;

/**
 * Says whether rules may go live. They must compile, and pass their own cases. A shipped case may come out otherwise
 * if that looks meant: the rules have cases of their own, or the checker does not reject the new decision.
 */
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
            if (result.status() != CaseResult.Status.FAILED) {
                continue;
            }
            List<String> causes = result.differences();
            if (suite.isShipped(each.file()) && !result.outcome().brokeDown()) {
                causes = objections(result.outcome());
            }
            if (!causes.isEmpty()) {
                throw new RuleFailureException(
                        each.place() + ": the " + (suite.isShipped(each.file()) ? "shipped " : "") + "case \""
                                + each.name() + "\" fails: " + String.join("; ", causes));
            }
        }
    }

    private static List<String> objections(Outcome outcome) {
        if (outcome instanceof Outcome.Answered answered) {
            Verification check = new Checker().verify(answered.decision());
            if (check.status() == Verification.Status.REJECTED) {
                return List.of("the checker rejects the new decision: " + check.message());
            }
        }
        return List.of();
    }
}
