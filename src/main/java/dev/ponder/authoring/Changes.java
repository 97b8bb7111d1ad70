package dev.ponder.authoring;

import static dev.ponder.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.json.Json;
import dev.ponder.json.Report;
import dev.ponder.rules.RuleFile;
import dev.ponder.rules.RuleFolder;
import dev.ponder.rules.RuleSet;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Holds what a pack's rules answer now against earlier answers. As a report, it sums up the changes so far. */
public final class Changes implements Report {
    private final Ponder after;
    private final String pack;
    private final Map<String, Blame> blameByHash = new HashMap<>();
    private final Map<Edit, Long> changesByEdit = new LinkedHashMap<>();
    private long compared;
    private long changed;

    public Changes(Ponder after, String pack) {
        this.after = after;
        this.pack = pack;
    }

    /**
     * Returns the change in a saved decision's answer, if there is one.
     *
     * @param rulesOf gives the files with a hash. They are read to find the edits, and never run
     * @throws LimitException if a limit stops its problem
     */
    public Optional<Report> since(String place, Decision saved, Function<String, List<RuleFile>> rulesOf) {
        Outcome was = new Outcome.Answered(saved);
        return note(
                place,
                saved.problem(),
                was,
                now -> !after.catalog().has(pack)
                        ? List.of()
                        : blameByHash
                                .computeIfAbsent(
                                        saved.rules().hash(), hash -> new Blame(read(rulesOf.apply(hash)), after, pack))
                                .of(saved.problem(), was, saved.rulesUsed(), now));
    }

    private RuleSet read(List<RuleFile> files) {
        return new RuleSet(
                List.of(RuleFolder.of(files)),
                files.stream().map(RuleFile::folder).toList());
    }

    /**
     * Decides a problem, and returns how that differs from an earlier outcome. An error on one side alone is a change.
     *
     * @throws PonderException if neither side can decide it, or a limit stops either
     */
    Optional<Report> note(String place, JsonNode problem, Outcome was, Function<Outcome, List<Edit>> blame) {
        Outcome now = Outcome.of(after, pack, problem);
        for (Outcome outcome : List.of(now, was)) {
            if (outcome instanceof Outcome.Failed failed
                    && (failed.error() instanceof LimitException
                            || (was instanceof Outcome.Failed && now instanceof Outcome.Failed))) {
                throw failed.error();
            }
        }
        compared++;
        if (was.isSameAs(now)) {
            return Optional.empty();
        }
        changed++;
        List<Edit> edits = blame.apply(now);
        edits.forEach(edit -> changesByEdit.merge(edit, 1L, Long::sum));
        return Optional.of(new Change(place, problem, was, now, edits));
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
