package dev.ponder.deduction;

import dev.ponder.engine.Verdict;
import dev.ponder.internal.codec.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The verdict of a deduction pack: copies of the facts that make up its answer. */
public record Concluded(List<Object> facts) implements Verdict {
    private static final Pattern DIGITS = Pattern.compile("\\d+");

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
        return DIGITS.matcher(key)
                        .replaceAll(
                                digits -> (char) ('0' + Math.min(digits.group().length(), 16)) + "$0")
                + fact.type();
    }
}
