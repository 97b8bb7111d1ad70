package dev.ponder.authoring;

import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.json.ProblemText;
import dev.ponder.json.Report;
import dev.ponder.text.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides one pack's problems under two rule sets. */
public final class Comparison {
    private final Ponder before;
    private final Ponder after;
    private final String pack;
    private final Blame blame;
    private final Changes changes;

    public Comparison(Ponder before, Ponder after, String pack) {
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
        this.changes = new Changes(after, pack);
    }

    /** Returns problems for want of the user's own: made-up ones if the pack is a shipped one, and its cases'. */
    public List<ProblemText> madeUpProblems(int count, long seed) {
        Map<JsonNode, String> places = new LinkedHashMap<>();
        SmallProblems.of(pack, count, seed)
                .forEach(problem -> places.put(problem, "generated problem " + (places.size() + 1)));
        Stream.of(after, before)
                .flatMap(ponder -> new Suite(ponder.catalog(), ponder.catalog().pack(pack)).cases().stream())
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

    private Optional<Report> compare(String place, JsonNode problem) {
        Outcome was = Outcome.of(before, pack, problem);
        return changes.note(
                place, problem, was, now -> blame.of(problem, was, Outcome.fired(before, pack, problem), now));
    }

    /** Returns the sums so far. */
    public Changes changes() {
        return changes;
    }
}
