package dev.ponder.app.store;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.check.Verification;
import dev.ponder.check.Verification.Status;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks a whole log: its chain, its rule texts and every decision. As a report, it sums up what it found. */
public final class LogAudit implements Report {
    private final DecisionLog log;
    private final Certifier checker;
    private final Consumer<Report> findings;
    private final Map<Status, Long> verdicts = new EnumMap<>(Status.class);
    private final Set<String> ruleSets = new HashSet<>();
    private long records;
    private long breaks;
    private long lastNumber;
    private String head = RecordHeader.NO_RECORD;
    private boolean headMatchedItsRecord = true;
    private @Nullable String unseenHead;
    private @Nullable Long knownHeadAt;

    /** Something wrong, at a record's number or else at 0. */
    private record Finding(String word, long number, String message) implements Report {
        @Override
        public List<String> lines() {
            return List.of(word + ": " + message);
        }

        @Override
        public JsonNode toJson() {
            return Json.object()
                    .put("status", word)
                    .put("number", number == 0 ? null : (Long) number)
                    .put("message", message);
        }
    }

    /**
     * Runs the audit, and tells of each fault as it is found.
     *
     * @param knownHead a hash that was kept elsewhere, and must be in the chain
     */
    public LogAudit(DecisionLog log, Certifier checker, @Nullable String knownHead, Consumer<Report> findings) {
        this.log = log;
        this.checker = checker;
        this.findings = findings;
        this.unseenHead = RecordHeader.NO_RECORD.equals(knownHead) ? null : knownHead;
        log.forEach(LogFilter.ALL, this::check);
        if (unseenHead != null) {
            broken(
                    0,
                    "no record has the hash " + unseenHead + ": the log was cut off after record " + lastNumber
                            + " or rewritten, or the hash is another log's");
        }
    }

    private void check(RecordHeader record) {
        records++;
        String decision = log.decisionOf(record);
        boolean intact = record.isIntactWith(decision);
        checkChain(record, intact);
        if (intact) {
            checkRules(record);
            checkDecision(record, decision);
        }
        if (record.hash().equals(unseenHead)) {
            unseenHead = null;
            knownHeadAt = record.number();
        }
        lastNumber = Math.max(0, record.number());
        head = record.hash();
        headMatchedItsRecord = intact;
    }

    private void checkChain(RecordHeader record, boolean intact) {
        long expected = lastNumber + 1;
        boolean follows = record.previous().equals(head);
        if (record.number() > expected) {
            broken(
                    expected,
                    (record.number() == expected + 1
                                    ? "record " + expected + " is"
                                    : "records " + expected + " to " + (record.number() - 1) + " are")
                            + " missing, before " + record.place());
        }
        if (!intact) {
            broken(
                    record.number(),
                    record.place() + " does not match its hash: it was "
                            + (follows || record.number() > expected ? "edited" : "moved or edited"));
        } else if (record.number() < expected) {
            broken(record.number(), record.place() + " is out of place; expected the number " + expected);
        } else if (record.number() == expected && !follows && headMatchedItsRecord) {
            broken(
                    record.number(),
                    record.place() + " does not follow "
                            + (lastNumber == 0
                                    ? "the start of the log: it"
                                    : "record " + lastNumber + ": one of the two")
                            + " was rewritten, hash and all");
        }
    }

    private void checkRules(RecordHeader record) {
        String hash = record.labels().rulesHash();
        try {
            if (ruleSets.add(hash) && log.rules(hash).isEmpty()) {
                broken(
                        record.number(),
                        record.place() + " was made by the rule set " + hash + ", whose text is missing");
            }
        } catch (BadInputException e) {
            broken(record.number(), record.place() + ": " + e.getMessage());
        }
    }

    private void checkDecision(RecordHeader record, String decision) {
        Verification result;
        try {
            result = checker.verify(SavedDecisions.parse(decision));
        } catch (BadInputException e) {
            result = new Verification(Status.REJECTED, String.valueOf(e.getMessage()));
        }
        verdicts.merge(result.status(), 1L, Long::sum);
        if (result.status() == Status.REJECTED || result.status() == Status.UNCHECKED) {
            findings.accept(new Finding(
                    Words.label(result.status()), record.number(), record.place() + ": " + result.message()));
        }
    }

    private void broken(long number, String message) {
        breaks++;
        findings.accept(new Finding("broken", number, message));
    }

    public boolean failed() {
        return breaks > 0 || verdicts.containsKey(Status.REJECTED);
    }

    public boolean metALimit() {
        return verdicts.containsKey(Status.UNCHECKED);
    }

    @Override
    public List<String> lines() {
        List<String> counts = new ArrayList<>();
        verdicts.forEach((status, times) -> counts.add(Words.number(times) + " " + Words.label(status)));
        List<String> lines = new ArrayList<>();
        lines.add(count(records, "record") + (counts.isEmpty() ? "" : ": " + String.join(", ", counts)) + ". "
                + (breaks > 0 ? "The log is broken in " + count(breaks, "place") + "." : "The chain is whole.")
                + (knownHeadAt == null ? "" : " The given head is record " + knownHeadAt + "."));
        // The head of a broken chain is not one to keep.
        if (breaks == 0) {
            lines.add("head " + head);
        }
        return lines;
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json = Json.object().put("records", records).put("broken", breaks);
        for (Status status : Status.values()) {
            json.put(Words.label(status), verdicts.getOrDefault(status, 0L));
        }
        return json.put("head", breaks == 0 ? head : null);
    }
}
