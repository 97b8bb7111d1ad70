package dev.ponder.internal.store;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.check.Verification;
import dev.ponder.check.Verification.Status;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogFilter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Checks a whole log: its chain, its rule texts and every decision. As a report, it sums up what it found. */
public final class LogAudit implements Report {
    private final LogReader log;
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
    private final Map<String, Long> others = new TreeMap<>();
    private final List<String> anchors = new ArrayList<>();
    private long terms;

    /** What each erased record keeps, until an erasure vouches for it. */
    private final Map<Long, String> unvouched = new TreeMap<>();

    /** All that can be found of a record by itself, on any thread. Of the JSON it keeps only an erasure's. */
    private record Looked(
            RecordHeader header,
            boolean intact,
            int terms,
            boolean listed,
            @Nullable Verification word,
            JsonNode erasure) {}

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
    public LogAudit(LogReader log, Certifier checker, @Nullable String knownHead, Consumer<Report> findings) {
        this.log = log;
        this.checker = checker;
        this.findings = findings;
        this.unseenHead = RecordHeader.NO_RECORD.equals(knownHead) ? null : knownHead;
        log.forEachPage(
                LogSearch.everything(),
                page -> page.parallelStream().map(this::lookAt).toList().forEach(this::check));
        checkErasuresAndIndex();
        if (knownHead != null) {
            anchors.add(knownHeadAt == null ? "" : " The given head is record " + knownHeadAt + ".");
        }
        if (unseenHead != null) {
            broken(
                    0,
                    "no record has the hash " + unseenHead + ": the log was cut off after record " + lastNumber
                            + " or rewritten, or the hash is another log's");
        }
    }

    private Looked lookAt(RecordHeader listed) {
        LogReader.Loaded loaded = log.load(listed);
        RecordHeader record = loaded.header();
        Set<Long> own = Index.termsOf(record.labels(), Tags.of(record, loaded::decision));
        boolean found = !loaded.intact()
                || !log.isIndexed()
                || log.isListed(record.number(), own)
                || (!record.isErased()
                        && log.withNumber(record.number())
                                .filter(RecordHeader::isErased)
                                .isPresent());
        return new Looked(
                record,
                loaded.intact(),
                own.size(),
                found,
                loaded.intact() && record.isDecision() ? wordOn(loaded.decision()) : null,
                erasureIn(loaded));
    }

    private static JsonNode erasureIn(LogReader.Loaded loaded) {
        return loaded.intact() && loaded.header().labels().status().equals(RecordHeader.ERASURE)
                ? Tags.parsed(loaded.decision())
                : MissingNode.getInstance();
    }

    private void vouch(JsonNode erasure) {
        erasure.path("records")
                .forEach(each -> unvouched.remove(
                        each.path("number").asLong(), each.path("remains").asText()));
    }

    /** An erasure may have come while the audit ran. It leaves fewer terms, and never more. */
    private void checkErasuresAndIndex() {
        if (!unvouched.isEmpty()) {
            log.forEach(
                    LogSearch.of(LogFilter.ALL.withStatus(RecordHeader.ERASURE)),
                    record -> vouch(
                            record.number() > lastNumber ? erasureIn(log.load(record)) : MissingNode.getInstance()));
        }
        unvouched
                .keySet()
                .forEach(number -> broken(
                        number, "record " + number + " is blank, but no erasure vouches for it: it was tampered with"));
        long listed = log.isIndexed() && breaks == 0
                ? log.search("SELECT count(*) FROM ponder_index WHERE record <= ?", row -> row.getLong(1), lastNumber)
                        .get(0)
                : 0;
        if (listed > terms) {
            broken(
                    0,
                    "the index has " + count(listed - terms, "row")
                            + " that no record accounts for, so a search may find too much");
        }
    }

    /** Takes what was found of a receipt. The sentence says where its record is, or else what is wrong. */
    public void noteReceipt(boolean holds, String sentence) {
        anchors.add(holds ? " " + sentence : "");
        if (!holds) {
            broken(0, sentence);
        }
    }

    public Map<Status, Long> words() {
        return verdicts;
    }

    public String head() {
        return head;
    }

    private void check(Looked looked) {
        RecordHeader record = looked.header;
        boolean intact = looked.intact;
        records++;
        terms += looked.terms;
        checkChain(record, intact);
        if (!looked.listed) {
            broken(record.number(), record.place() + " is missing from the index, so a search would not find it");
        }
        if (intact && !record.labels().rulesHash().isEmpty()) {
            checkRules(record);
        }
        if (intact && !record.isDecision()) {
            others.merge(record.labels().status(), 1L, Long::sum);
        }
        if (intact && record.isErased()) {
            unvouched.put(record.number(), record.remains());
        }
        vouch(looked.erasure);
        if (looked.word != null) {
            note(record, looked.word);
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

    private Verification wordOn(String decision) {
        try {
            return checker.verify(SavedDecisions.parse(decision));
        } catch (BadInputException e) {
            return new Verification(Status.REJECTED, String.valueOf(e.getMessage()));
        }
    }

    private void note(RecordHeader record, Verification result) {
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
        others.forEach((status, times) -> counts.add(
                status.equals(RecordHeader.ERASURE) ? count(times, status) : Words.number(times) + " " + status));
        List<String> lines = new ArrayList<>();
        lines.add(count(records, "record") + (counts.isEmpty() ? "" : ": " + String.join(", ", counts)) + ". "
                + (breaks > 0 ? "The log is broken in " + count(breaks, "place") + "." : "The chain is whole.")
                + String.join("", anchors));
        if (anchors.isEmpty() && breaks == 0) {
            lines.add("With no --head or --receipt, a cut-off tail cannot be seen.");
        }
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
        RecordHeader.OTHER_STATUSES.forEach(status -> json.put(status, others.getOrDefault(status, 0L)));
        return json.put("anchored", !anchors.isEmpty()).put("head", breaks == 0 ? head : null);
    }
}
