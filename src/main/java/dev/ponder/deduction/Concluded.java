package dev.ponder.deduction;

import dev.ponder.engine.Verdict;
import dev.ponder.internal.codec.Snapshot;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The verdict of a deduction pack: copies of the facts that make up its answer. */
public record Concluded(List<Object> facts) implements Verdict {

    /** Takes each fact once, in the order of their fields, so that the answer does not depend on the order of firing. */
    public Concluded {
        facts = inOrder(facts.stream().map(Snapshot::of).distinct());
    }

    static List<Object> inOrder(Stream<Object> copies) {
        return copies.map(Sorted::new).sorted().map(each -> each.copy).toList();
    }

    /** The first field nearly always settles the order, so the others are put into words only when it does not. */
    private static final class Sorted implements Comparable<Sorted> {
        private final Object copy;
        private final Snapshot fact;
        private final String first;
        private @Nullable String whole;

        Sorted(Object copy) {
            this.copy = copy;
            this.fact = copy instanceof Snapshot fields ? fields : new Snapshot("", Map.of("value", copy), null);
            this.first = sortKey(1);
        }

        private String whole() {
            if (whole == null) {
                whole = sortKey(Integer.MAX_VALUE) + fact.type();
            }
            return whole;
        }

        @Override
        public int compareTo(Sorted other) {
            return first.startsWith(other.first) || other.first.startsWith(first)
                    ? whole().compareTo(other.whole())
                    : first.compareTo(other.first);
        }

        /** Each number is led by its length, so that s9 comes before s10. */
        private String sortKey(int fields) {
            StringBuilder text = new StringBuilder();
            Iterator<@Nullable Object> values = fact.fields().values().iterator();
            for (int i = 0; i < fields && values.hasNext(); i++) {
                text.append(values.next()).append('\0');
            }
            String key = text.toString();
            StringBuilder led = new StringBuilder(2 * key.length());
            for (int start = 0, end = 0; start < key.length(); start = end) {
                while (end < key.length() && key.charAt(end) >= '0' && key.charAt(end) <= '9') {
                    end++;
                }
                if (end > start) {
                    led.append((char) ('0' + Math.min(end - start, 16)));
                } else {
                    end++;
                }
                led.append(key, start, end);
            }
            return led.toString();
        }
    }
}
