package dev.ponder.app.authoring;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.authoring.CaseResult.Status;
import dev.ponder.decision.RuleRef;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** One pack's cases, run against its rules, with the rules that none of them fired. */
public final class CaseReport implements Report {
    private final LoadedPack pack;
    private final RuleSet rules;
    private final CaseRunner judge;
    private final Set<String> covered = new HashSet<>();
    private final List<CaseResult> results = new ArrayList<>();

    /** With {@code strict}, a superseded case must hold too. */
    public CaseReport(Reasoner reasoner, LoadedPack pack, boolean strict) {
        this.pack = pack;
        this.rules = pack.source();
        CaseFiles suite = new CaseFiles(reasoner.catalog(), pack);
        this.judge = new CaseRunner(reasoner, pack.source(), suite, strict);
        List<RuleCase> cases = suite.cases();
        if (cases.isEmpty()) {
            throw new BadInputException(
                    "the pack " + Words.quote(pack.name()) + " has no cases; expected a file such as " + pack.name()
                            + "/cases/first.yaml in its rules folder");
        }
        // Rules that do not compile are one error, not a failure of each case.
        reasoner.rules(pack.name());
        for (RuleCase each : cases) {
            CaseResult result = judge.run(each);
            covered.addAll(result.fired());
            results.add(result);
        }
    }

    /** Returns the rules that the pack's cases could be expected to fire: its own, and custom ones in shared folders. */
    private List<RuleRef> coverable() {
        return rules.rules().stream()
                .filter(rule -> !judge.standsDown(rule))
                .map(Rule::ref)
                .filter(rule -> rule.file().startsWith(pack.name() + "/")
                        || rules.ref().custom().contains(rule.file()))
                .sorted(PackListing.BY_PLACE)
                .toList();
    }

    private List<RuleRef> uncovered() {
        return coverable().stream()
                .filter(rule -> !covered.contains(rule.name()))
                .toList();
    }

    String pack() {
        return pack.name();
    }

    List<CaseResult> results() {
        return results;
    }

    long countOf(Status status) {
        return results.stream().filter(result -> result.status() == status).count();
    }

    public boolean passed() {
        return countOf(Status.FAILED) == 0;
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (CaseResult result : results) {
            if (result.status() != Status.PASSED) {
                lines.add((result.status() == Status.FAILED ? "FAILED  " : "changed ")
                        + result.ruleCase().place() + "  " + result.ruleCase().name());
                result.differences().forEach(difference -> lines.add("        " + difference));
            }
        }
        lines.add(pack.name() + ": " + count(results.size(), "case") + ", "
                + String.join(
                        ", ",
                        Stream.of(Status.values())
                                .filter(status -> countOf(status) > 0)
                                .map(status -> countOf(status) + " " + Words.label(status)
                                        + (status == Status.CHANGED ? " by your rules" : ""))
                                .toList())
                + ". They fire " + (coverable().size() - uncovered().size()) + " of "
                + count(coverable().size(), "rule") + ".");
        uncovered().forEach(rule -> lines.add("  never fired: " + rule.name() + "  " + rule.place()));
        return lines;
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json = Json.object().put("pack", pack.name()).put("passed", passed());
        json.putArray("cases").addAll(results.stream().map(CaseResult::toJson).toList());
        json.putObject("coverage")
                .put("rules", coverable().size())
                .put("fired", coverable().size() - uncovered().size())
                .putArray("never")
                .addAll(uncovered().stream().map(RuleRef::toJson).toList());
        return json;
    }
}
