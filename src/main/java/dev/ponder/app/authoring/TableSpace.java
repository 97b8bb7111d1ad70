package dev.ponder.app.authoring;

import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.TableRow;
import dev.ponder.internal.model.TableRow.Entry;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ClassUtils;

/** The rows under one {@code RuleTable} cell, each as the values that it takes of each field. A case is taken to have one fact of each type. */
final class TableSpace {
    private static final Pattern TYPED =
            Pattern.compile("(?Us)(?:[\\w$]+\\s*:\\s*)?(?:\\w+\\.)*(\\p{Lu}\\w*)\\s*(?:\\((.*)\\))?");

    final List<Axis> axes = new ArrayList<>();
    final List<Region> regions = new ArrayList<>();

    /** The first cell that could not be read, in each column that has one. */
    final Map<Integer, Map.Entry<Rule, Entry>> unread = new TreeMap<>();

    /**
     * What one row takes.
     *
     * @param values by axis
     * @param others the code of its cells that could not be read, which may narrow it further
     */
    record Region(Rule rule, TableRow row, List<BitSet> values, Set<String> others) {
        boolean meets(Region other, int except) {
            return IntStream.range(0, values.size())
                    .allMatch(i -> i == except || values.get(i).intersects(other.values.get(i)));
        }

        boolean holds(Region other) {
            return other.others.containsAll(others)
                    && IntStream.range(0, values.size())
                            .allMatch(i -> sharedWith(other, i).equals(other.values.get(i)));
        }

        boolean has(List<Integer> point) {
            return IntStream.range(0, values.size()).allMatch(i -> values.get(i).get(point.get(i)));
        }

        BitSet sharedWith(Region other, int axis) {
            BitSet both = (BitSet) values.get(axis).clone();
            both.and(other.values.get(axis));
            return both;
        }
    }

    private record Key(String owner, String field, Class<?> type) {}

    private record Test(Key key, CellTest test, int pattern) {}

    /** The classes are those that the rules match, by their simple names. */
    TableSpace(List<Rule> rules, Map<String, Class<?>> classes) {
        List<List<Test>> tests = new ArrayList<>();
        List<Set<String>> others = new ArrayList<>();
        for (Rule rule : rules) {
            List<Test> own = new ArrayList<>();
            Set<String> rest = new HashSet<>();
            for (Entry entry : Objects.requireNonNull(rule.row()).all(TableRow.Kind.CONDITION)) {
                testsIn(entry, classes).ifPresentOrElse(own::addAll, () -> {
                    rest.add(entry.column().pattern() + entry.code());
                    unread.putIfAbsent(entry.column().index(), Map.entry(rule, entry));
                });
            }
            tests.add(own);
            others.add(rest);
        }
        Map<Key, List<CellTest>> byKey = tests.stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(
                        Test::key, LinkedHashMap::new, Collectors.mapping(Test::test, Collectors.toList())));
        byKey.forEach((key, all) -> axes.add(new Axis(key.field, key.type, all)));
        List<Key> keys = List.copyOf(byKey.keySet());
        for (int i = 0; i < rules.size(); i++) {
            List<BitSet> values = axes.stream().map(Axis::all).toList();
            tests.get(i)
                    .forEach(test -> values.get(keys.indexOf(test.key))
                            .and(axes.get(keys.indexOf(test.key)).passing(test.test)));
            // Two patterns of one type that no one fact meets are about two facts.
            boolean twoFacts = tests.get(i).stream()
                            .filter(test -> values.get(keys.indexOf(test.key)).isEmpty())
                            .map(Test::pattern)
                            .distinct()
                            .count()
                    > 1;
            if (!twoFacts) {
                regions.add(new Region(
                        rules.get(i), Objects.requireNonNull(rules.get(i).row()), values, others.get(i)));
            }
        }
    }

    private static Optional<List<Test>> testsIn(Entry entry, Map<String, Class<?>> classes) {
        boolean whole = entry.column().pattern().isEmpty();
        Matcher pattern = TYPED.matcher(whole ? entry.code() : entry.column().pattern());
        if (!pattern.matches() || !classes.containsKey(pattern.group(1))) {
            return Optional.empty();
        }
        String code = whole || entry.column().template().isEmpty()
                ? Objects.requireNonNullElse(pattern.group(2), "")
                : entry.code();
        List<CellTest> found = code.isBlank() ? List.of() : CellTest.allIn(code).orElse(null);
        List<Test> tests = new ArrayList<>();
        for (CellTest test : found == null ? List.<CellTest>of() : found) {
            Class<?> type = Objects.requireNonNull(classes.get(pattern.group(1)));
            for (String name : test.field().split("\\.", -1)) {
                type = FactClass.of(type)
                        .field(name)
                        .<Class<?>>map(field -> ClassUtils.primitiveToWrapper(field.rawType()))
                        .orElse(Object.class);
            }
            if (!Axis.takes(type, test)) {
                return Optional.empty();
            }
            tests.add(new Test(
                    new Key(pattern.group(1), test.field(), type),
                    test,
                    entry.column().patternColumn()));
        }
        return found == null ? Optional.empty() : Optional.of(tests);
    }

    /** Returns values that two rows both take, but on an axis where there are none. */
    List<Integer> example(Region one, Region other) {
        return IntStream.range(0, axes.size())
                .mapToObj(i -> axes.get(i).exampleIn(one.sharedWith(other, i)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Names the values of the fields that either row tests. */
    String words(List<Integer> point, Region one, Region other) {
        List<String> named = IntStream.range(0, axes.size())
                .filter(i ->
                        one.sharedWith(other, i).cardinality() < axes.get(i).size())
                .mapToObj(i -> axes.get(i).words(point.get(i)))
                .toList();
        return named.isEmpty() ? "any case" : Words.and(named);
    }
}
