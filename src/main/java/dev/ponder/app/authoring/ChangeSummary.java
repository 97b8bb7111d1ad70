package dev.ponder.app.authoring;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.drl.PackFileReader;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Holds what a pack's rules answer now against earlier answers. As a report, it sums up the changes so far. */
public final class ChangeSummary implements Report {
    private final Reasoner after;
    private final String pack;
    private final Map<String, Blame> blameByHash = new HashMap<>();
    private final Map<RuleEdit, Long> changesByEdit = new LinkedHashMap<>();
    private long compared;
    private long changed;

    public ChangeSummary(Reasoner after, String pack) {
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
        Function<String, Blame> blame = hash -> new Blame(read(rulesOf.apply(hash)), after, pack);
        Function<Outcome, List<RuleEdit>> edits = now -> blameByHash
                .computeIfAbsent(saved.rules().hash(), blame)
                .of(saved.problem(), was, saved.rulesUsed(), now);
        return note(place, saved.problem(), was, after.catalog().has(pack) ? edits : now -> List.of());
    }

    private RuleSet read(List<RuleFile> files) {
        RuleFolder folder = RuleFolder.of(files);
        return new RuleSet(
                List.of(folder),
                new PackSpec(
                        pack,
                        files.stream().map(RuleFile::folder).toList(),
                        PackSpec.Sameness.IDENTITY,
                        List.of(),
                        folder.settings().stream()
                                .findFirst()
                                .map(PackFileReader::read)
                                .orElse(PackFile.NONE),
                        true),
                after.catalog().classes(),
                Mistake::raise);
    }

    /**
     * Decides a problem, and returns how that differs from an earlier outcome. An error on one side alone is a change.
     *
     * @throws PonderException if neither side can decide it, or a limit stops either
     */
    Optional<Report> note(String place, JsonNode problem, Outcome was, Function<Outcome, List<RuleEdit>> blame) {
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
        List<RuleEdit> edits = blame.apply(now);
        edits.forEach(edit -> changesByEdit.merge(edit, 1L, Long::sum));
        return Optional.of(new AnswerChange(place, problem, was, now, edits));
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
