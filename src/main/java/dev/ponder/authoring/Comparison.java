package dev.ponder.authoring;

import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Ponder;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.json.Json;
import dev.ponder.json.ProblemText;
import dev.ponder.json.Report;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides one pack's problems under two rule sets. As a report, it sums up the changes so far. */
public final class Comparison implements Report {
    private final Ponder before;
    private final Ponder after;
    private final String pack;
    private final Blame blame;
    private final Map<Edit, Long> changesByEdit = new LinkedHashMap<>();
    private long compared;
    private long changed;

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
        this.blame = new Blame(before, after, pack);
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
                .map(each -> new ProblemText(each.getKey().toString(), 0, true, line -> each.getValue()))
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
        Function<Ponder, Outcome> decide = ponder -> Outcome.of(ponder, pack, problem);
        Outcome was = decide.apply(before);
        Outcome now = decide.apply(after);
        for (Outcome outcome : List.of(now, was)) {
            if (outcome instanceof Outcome.Failed failed
                    && (failed.error() instanceof LimitException
                            || (was instanceof Outcome.Failed && now instanceof Outcome.Failed))) {
                throw failed.error();
            }
        }
        compared++;
        if (same(was, now)) {
            return Optional.empty();
        }
        changed++;
        List<Edit> edits = blame.of(was, now, decide);
        edits.forEach(edit -> changesByEdit.merge(edit, 1L, Long::sum));
        return Optional.of(new Change(place, problem, was, now, edits));
    }

    /** Answers that differ only in their wording, or in the names of their moves' rules, are the same. */
    static boolean same(Outcome one, Outcome other) {
        return substance(one).equals(substance(other));
    }

    private static JsonNode substance(Outcome outcome) {
        ObjectNode answer = outcome.toJson().deepCopy();
        answer.path("moves").forEach(move -> ((ObjectNode) move).remove(List.of("rule", "text")));
        return answer.without("reason");
    }

    public long changed() {
        return changed;
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(pack + ": " + (changed == 0 ? "none" : Words.number(changed)) + " of " + count(compared, "answer")
                + " changed.");
        changesByEdit.forEach((edit, changes) -> lines.add("  " + Words.number(changes) + " by: " + edit.describe()));
        return lines;
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json =
                Json.object().put("pack", pack).put("compared", compared).put("changed", changed);
        ArrayNode rules = json.putArray("rules");
        changesByEdit.forEach((edit, changes) -> rules.add(((ObjectNode) edit.toJson()).put("changed", changes)));
        return json;
    }
}
