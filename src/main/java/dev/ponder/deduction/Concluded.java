package dev.ponder.deduction;

import dev.ponder.engine.Verdict;
import dev.ponder.internal.codec.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The verdict of a deduction pack: copies of the facts that make up its answer. */
public record Concluded(List<Object> facts) implements Verdict {
    

    /** Takes each fact once, in the order of their fields, so that the answer does not depend on the order of firing. */
    public Concluded {
        facts = inOrder(facts.stream().map(Snapshot::of).distinct());
    }

    static List<Object> inOrder(Stream<Object> copies) {
        return copies.map(fact -> Map.entry(sortKey(fact), fact))
                .sorted(Map.Entry.comparingByKey())
                .<Object>map(Map.Entry::getValue)
                .toList();
    }

    /** Each number is led by its length, so that s9 comes before s10. */
    private static String sortKey(Object copy) {
        Snapshot fact = copy instanceof Snapshot fields ? fields : new Snapshot("", Map.of("value", copy), null);
        StringBuilder key = new StringBuilder();
        fact.fields().values().forEach(value -> key.append(value).append('\0'));
        StringBuilder led = new StringBuilder(2 * key.length());
for (int start = 0, end = 0; start < key.length(); start = end) {
while (end < key.length() && key.charAt(end) >= '0' && key.charAt(end) <= '9') { end++; }
if (end > start) { led.append((char) ('0' + Math.min(end - start, 16))); } else { end++; }
led.append(key, start, end); }
return led.append(fact.type()).toString();
    }
}
