package dev.ponder.app.cli;

import dev.ponder.internal.Certifier;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.store.LogReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Whether rules may be run from the log. They are code, so they are not unless asked. */
final class LoggedRulesOption {
    private static final int KEPT_RULE_SETS = 16;

    @Option(names = "--run-logged-rules", order = 2)
    private boolean wanted;

    /** A log is in the order of time, so only the last few rule sets are kept compiled. */
    Certifier certifier(PonderCommand shared, LogReader log) {
        if (!wanted) {
            return shared.certifier();
        }
        Reasoner given = shared.load(shared.ruleFolders);
        Map<String, Optional<Reasoner>> logged = new HashMap<>();
        return new Certifier(
                decision -> given.thatMade(decision).or(() -> {
                    synchronized (logged) {
                        if (logged.size() > KEPT_RULE_SETS) {
                            logged.clear();
                        }
                        return logged.computeIfAbsent(
                                        decision.rules().hash(),
                                        hash -> log.rules(hash)
                                                .map(texts -> given.withCatalog(given.catalog()
                                                        .withInstead(
                                                                List.of(RuleFolder.of(texts.files())),
                                                                given.catalog().classes()))))
                                .flatMap(rules -> rules.thatMade(decision));
                    }
                }),
                shared.limits());
    }
}
