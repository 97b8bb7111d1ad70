package dev.ponder.app.authoring;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides one pack's problems under two rule sets. */
public final class Comparison {
    private final Reasoner before;
    private final Reasoner after;
    private final String pack;
    private final Blame blame;
    private final ChangeSummary changes;

    public Comparison(Reasoner before, Reasoner after, String pack) {
        if (before.catalog().has(pack) != after.catalog().has(pack)) {
            throw new BadInputException("only one of the two rule sets has the pack " + Words.quote(pack)
                    + "; expected a folder that has it after both --against and --rules");
        }
        before.rules(pack);
        after.rules(pack);
        this.before = before;
        this.after = after;
        this.pack = pack;
        this.blame = new Blame(before.catalog().pack(pack).source(), after, pack);
        this.changes = new ChangeSummary(after, pack);
    }

    /** Returns problems for want of the user's own: made-up ones if the pack is a shipped one, and its cases'. */
    public List<ProblemText> madeUpProblems(int count, long seed) {
        Map<JsonNode, String> places = new LinkedHashMap<>();
        after.catalog().pack(pack).pack().samples().stream()
                .flatMap(samples -> samples.take(count, seed).stream())
                .forEach(problem -> places.put(problem, "generated problem " + (places.size() + 1)));
        Stream.of(after, before)
                .flatMap(reasoner ->
                        new CaseFiles(reasoner.catalog(), reasoner.catalog().pack(pack)).cases().stream())
                .filter(each -> each.error() == null)
                .forEach(each -> places.putIfAbsent(each.problem(), each.place()));
        if (places.isEmpty()) {
            throw new BadInputException("the pack " + Words.quote(pack)
                    + " has no cases to take problems from; expected a FILE of problems");
        }
        return places.entrySet().stream()
                .map(each -> new ProblemText(each.getKey().toString(), 0, null, line -> each.getValue()))
                .toList();
    }

    /**
     * Returns the change in a problem's answer, if there is one. An error on one side alone is a change.
     *
     * @throws PonderException if neither side can decide it, or a limit stops either
     */
    public Optional<Report> compare(ProblemText problem) {
        return problem.read(json -> compare(problem.place().apply(1), json.node()));
    }

    /** Returns the sums so far. */
    public ChangeSummary changes() {
        return changes;
    }

    private Optional<Report> compare(String place, JsonNode problem) {
        Outcome was = Outcome.of(before, pack, problem);
        return changes.note(
                place, problem, was, now -> blame.of(problem, was, Outcome.fired(before, pack, problem), now));
    }
}
