package dev.ponder.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogFilter;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When each rule set went live, and with which cases. It is no part of the chain. */
public final class RuleHistory {
    private RuleHistory() {}

    /** A rule set that has gone live. Its cases are those of the user's folders. */
    record Change(String time, RuleSet rules, List<RuleFile> cases) {
        static Change of(PackCatalog catalog, LoadedPack pack) {
            Map<String, RuleFile> cases = new TreeMap<>();
            catalog.folders().stream()
                    .skip(1)
                    .flatMap(folder -> folder.cases().stream())
                    .filter(file -> file.folder().equals(pack.name()))
                    .forEach(file -> cases.put(file.path(), file));
            return new Change(LogTime.FORMAT.format(Instant.now()), pack.source(), List.copyOf(cases.values()));
        }

        /** A restart with the same rules, or a second service with them, is no change. */
        void write(Connection connection, Appender appender) throws SQLException {
            String pack = rules.spec().name();
            String hash = rules.ref().hash();
            String stored = new RuleTexts(hash, cases).stored();
            appender.keepRules(hash, rules::files);
            if (!Sql.first(
                            connection,
                            "SELECT hash || cases FROM ponder_rule_history WHERE pack = ? ORDER BY number DESC LIMIT 1",
                            row -> row.getString(1),
                            pack)
                    .equals(Optional.of(hash + stored))) {
                Sql.update(
                        connection,
                        "INSERT INTO ponder_rule_history SELECT coalesce(max(number), 0) + 1, ?, ?, ?, ? FROM ponder_rule_history",
                        time,
                        pack,
                        hash,
                        stored);
            }
        }
    }

    /** A spell lasts until the pack's next rule set went live, on any service. The last has no end. */
    public record Spell(String from, @Nullable String until) {}

    /** A rule set. One from before the log kept this history has no spell. */
    public record Entry(String pack, String hash, long decisions, List<Spell> live) implements Report {
        @Override
        public List<String> lines() {
            return Stream.concat(
                            Stream.of(pack + "  " + hash + "  " + Words.count(decisions, "decision")),
                            live.isEmpty()
                                    ? Stream.of("  live before the log kept a history")
                                    : live.stream()
                                            .map(spell -> "  live from " + spell.from
                                                    + (spell.until == null ? "" : " until " + spell.until)))
                    .toList();
        }

        @Override
        public JsonNode toJson() {
            ObjectNode json = Json.object().put("pack", pack).put("hash", hash).put("decisions", decisions);
            ArrayNode spells = json.putArray("live");
            live.forEach(spell -> spells.addObject().put("from", spell.from).put("until", spell.until));
            return json;
        }
    }

    private record Event(String time, String pack, String hash) {}

    /** Returns each rule set, oldest first. */
    public static List<Entry> in(LogReader log) {
        if (!log.isIndexed()) {
            return log.search(
                    "SELECT pack, rules_hash, count(*) FROM ponder_decisions GROUP BY pack, rules_hash ORDER BY min(number)",
                    row -> new Entry(row.getString(1), row.getString(2), row.getLong(3), List.of()));
        }
        Map<String, List<Spell>> spells = new LinkedHashMap<>();
        Map<String, String> packs = new HashMap<>();
        Map<String, Event> latest = new HashMap<>();
        for (Event event : log.search(
                "SELECT time, pack, hash FROM ponder_rule_history ORDER BY number",
                row -> new Event(row.getString(1), row.getString(2), row.getString(3)))) {
            Event before = latest.get(event.pack);
            if (before == null || !before.hash.equals(event.hash)) {
                if (before != null) {
                    List<Spell> ended = Objects.requireNonNull(spells.get(before.hash));
                    ended.set(ended.size() - 1, new Spell(before.time, event.time));
                }
                spells.computeIfAbsent(event.hash, any -> new ArrayList<>()).add(new Spell(event.time, null));
                packs.put(event.hash, event.pack);
                latest.put(event.pack, event);
            }
        }
        return Stream.concat(
                        log.ruleHashes().stream()
                                .filter(hash -> !spells.containsKey(hash) && hash.matches("sha256:[0-9a-f]{64}")),
                        spells.keySet().stream())
                .map(hash -> new Entry(
                        Optional.ofNullable(packs.get(hash)).orElseGet(() -> packOf(hash, log)),
                        hash,
                        decisionsOf(hash, log),
                        spells.getOrDefault(hash, List.of())))
                .toList();
    }

    private static String packOf(String hash, LogReader log) {
        return log.before(Long.MAX_VALUE, LogSearch.of(LogFilter.ALL.withRules(hash)), 1).stream()
                .map(record -> record.labels().pack())
                .findFirst()
                .orElse("");
    }

    private static long decisionsOf(String hash, LogReader log) {
        long term = Index.Kind.RULES.term(hash);
        return log.search(
                        "SELECT (SELECT count(*) FROM ponder_index WHERE term = ?) - (SELECT count(*) FROM ponder_index failed CROSS JOIN ponder_index made"
                                + " WHERE failed.term = ? AND made.term = ? AND made.record = failed.record)",
                        row -> row.getLong(1),
                        term,
                        Index.Kind.STATUS.term(RecordHeader.FAILED),
                        term)
                .get(0);
    }

    /** Returns the case files that a rule set last went live with. */
    public static List<RuleFile> casesOf(String hash, LogReader log) {
        return !log.isIndexed()
                ? List.of()
                : log
                        .search(
                                "SELECT cases FROM ponder_rule_history WHERE hash = ? ORDER BY number DESC LIMIT 1",
                                row -> RuleTexts.filesIn(row.getString(1)),
                                hash)
                        .stream()
                        .findFirst()
                        .orElse(List.of());
    }
}
