package dev.ponder.app.authoring;

import dev.ponder.app.authoring.CaseResult.Status;
import dev.ponder.check.Verification;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.Verifier;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.model.Condition;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.text.Spelling;
import dev.ponder.limits.Limits;
import dev.ponder.trace.TraceEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Runs one case at a time against a pack's rules.
 *
 * @param strict whether a superseded case must hold too
 */
record CaseRunner(Reasoner reasoner, RuleSet rules, CaseFiles suite, boolean strict) {
    CaseResult run(RuleCase each) {
        Set<String> fired = new HashSet<>();
        Set<String> effective = new HashSet<>();
        Reasoner noting = reasoner.refereed().withTrace(event -> {
            if (event instanceof TraceEvent.Fired firing) {
                fired.add(firing.rule().name());
                if (!firing.effects().isEmpty()) {
                    effective.add(firing.rule().name());
                }
            }
        });
        Outcome outcome = Outcome.of(noting, rules.spec().name(), each.problem());
        List<String> differences = new ArrayList<>(differences(each, outcome, fired, effective));
        Optional<String> rejection = rejectionOf(outcome);
        rejection.ifPresent(differences::add);
        // A new answer may be meant. A wrong one never is.
        boolean mayBeMeant = !strict && suite.isSuperseded(each.file()) && !outcome.brokeDown() && rejection.isEmpty();
        Status unmet = mayBeMeant ? Status.CHANGED : Status.FAILED;
        return new CaseResult(each, differences.isEmpty() ? Status.PASSED : unmet, differences, outcome, fired);
    }

    private Optional<String> rejectionOf(Outcome outcome) {
        if (outcome instanceof Outcome.Answered answered) {
            Verification check =
                    Verifier.check(answered::decision, Limits.DEFAULT).word();
            if (check.status() == Verification.Status.REJECTED) {
                return Optional.of("the checker rejects the decision: " + check.message());
            }
        }
        return Optional.empty();
    }

    private List<String> differences(RuleCase each, Outcome outcome, Set<String> fired, Set<String> effective) {
        List<String> differences = new ArrayList<>();
        if (outcome instanceof Outcome.Failed failed && !failed.error().code().equals(each.error())) {
            String place = failed.error() instanceof BadInputException bad
                    ? each.source().place("/problem" + bad.pointer()) + ": "
                    : "";
            return List.of("error (" + failed.error().code() + "): " + place
                    + failed.error().getMessage());
        }
        if (outcome instanceof Outcome.Answered answered) {
            differences.addAll(
                    each.error() == null
                            ? Expectation.unmet(
                                    each.expect(), answered.decision().answer())
                            : List.of("the answer is " + answered.decision().status() + "; expected the error "
                                    + each.error()));
        }
        for (String name : each.fires()) {
            Optional<Rule> rule = inForce(name);
            if (rule.isEmpty()) {
                differences.add(isOff(name) ? "the rule \"" + name + "\" is off; expected it to fire" : unknown(name));
            } else if (!fired.contains(name) && !standsDown(rule.get())) {
                differences.add(rule.get().ref().describe() + " did not fire; expected it to");
            }
        }
        // A shipped rule that found nothing new does not count here.
        for (String name : each.neverFires()) {
            Optional<Rule> rule = inForce(name);
            if (rule.isEmpty() && !isOff(name)) {
                differences.add(unknown(name));
            } else if (fired.contains(name) && (effective.contains(name) || !ShippedHashes.has(rule.orElseThrow()))) {

                differences.add(rule.orElseThrow().ref().describe() + " fired; expected it not to");
            }
        }
        return differences;
    }

    private Optional<Rule> inForce(String name) {
        return rules.rules().stream().filter(rule -> rule.name().equals(name)).findFirst();
    }

    private boolean isOff(String name) {
        return rules.ref().off().contains(name)
                || rules.replacements().stream()
                        .anyMatch(replaced -> replaced.rule().name().equals(name));
    }

    private String unknown(String name) {
        return "there is no rule \"" + name + "\"; "
                + Spelling.nearest(name, rules.rules().stream().map(Rule::name).toList())
                        .map(near -> "did you mean \"" + near + "\"?")
                        .orElse("expected a name that ponder rules list shows");
    }

    /** A shortcut for the shipped rules alone cannot fire beside a custom one, and is not expected to. */
    boolean standsDown(Rule rule) {
        return !rules.ref().isShipped()
                && rule.conditions()
                        .anyMatch(condition -> condition instanceof Condition.Pattern pattern
                                && pattern.simpleType().equals("ShippedRules"));
    }
}
