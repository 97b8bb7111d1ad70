package dev.ponder.app.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.sheets.AnswerTable;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogSearch;
import dev.ponder.internal.store.Tags;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogFilter;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** How many of some records there are, by status, concluded type, rule that fired, and rule set. */
public final class LogCounts implements Report {
    private final Map<By, Map<String, Long>> counts = new EnumMap<>(By.class);
    private long records;

    private enum By {
        STATUS("status"),
        CONCLUDED("concluded"),
        RULE("rule"),
        RULE_SET("rules");

        final String key;

        By(String key) {
            this.key = key;
        }
    }

    public LogCounts(LogReader log, LogFilter filter) {
        log.forEach(LogSearch.of(filter), record -> {
            Tags tags = log.tagsOf(record);
            records++;
            add(By.STATUS, List.of(record.labels().status()));
            add(By.CONCLUDED, tags.concluded());
            add(By.RULE, tags.allFiredIn(record.labels()));
            add(
                    By.RULE_SET,
                    record.labels().rulesHash().isEmpty()
                            ? List.of()
                            : List.of(record.labels().rulesHash()));
        });
    }

    private void add(By kind, List<String> names) {
        names.forEach(
                name -> counts.computeIfAbsent(kind, any -> new TreeMap<>()).merge(name, 1L, Long::sum));
    }

    private Stream<Map.Entry<String, Long>> mostFirst(By kind) {
        return counts.getOrDefault(kind, Map.of()).entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed());
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(Words.count(records, "record") + "."));
        for (By kind : counts.keySet()) {
            lines.addAll(List.of(
                    "",
                    "By "
                            + (kind == By.CONCLUDED
                                    ? "concluded type"
                                    : kind.name().toLowerCase(Locale.ROOT).replace('_', ' '))));
            mostFirst(kind)
                    .forEach(each -> lines.add(
                            StringUtils.leftPad(
                                            Words.number(each.getValue()),
                                            Words.number(records).length() + 2) + "  " + each.getKey()));
        }
        return lines;
    }

    public List<String> csv() {
        return Stream.concat(
                        Stream.of("by,name,count"),
                        counts.keySet().stream()
                                .flatMap(kind -> mostFirst(kind)
                                        .map(each -> kind.key + "," + AnswerTable.text(each.getKey()) + ","
                                                + each.getValue())))
                .toList();
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json = Json.object().put("records", records);
        for (By kind : By.values()) {
            ObjectNode some = json.putObject(kind.key);
            mostFirst(kind).forEach(each -> some.put(each.getKey(), each.getValue()));
        }
        return json;
    }
}
