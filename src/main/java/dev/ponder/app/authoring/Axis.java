package dev.ponder.app.authoring;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** The values of one field that a table can tell apart: each constant that it is compared with, and one in each stretch between and beyond those. */
final class Axis {
    private static final Set<Class<?>> WHOLE =
            Set.of(Byte.class, Short.class, Integer.class, Long.class, BigInteger.class);

    final String field;
    final boolean numeric;
    private final List<BigDecimal> numbers = new ArrayList<>();
    private final List<@Nullable String> texts = new ArrayList<>();
    private final BitSet named = new BitSet();

    /** Returns whether a test of a field of this type can be put on an axis. */
    static boolean takes(Class<?> type, CellTest test) {
        return Number.class.isAssignableFrom(type)
                ? test.comparisons().allMatch(each -> NumberUtils.isParsable(each.constant()))
                : (type == String.class || type == Boolean.class || type.isEnum())
                        && test.comparisons().allMatch(each -> each.operator().matches("[=!]="));
    }

    Axis(String field, Class<?> type, List<CellTest> tests) {
        this.field = field;
        this.numeric = Number.class.isAssignableFrom(type);
        List<String> constants = tests.stream()
                .flatMap(CellTest::comparisons)
                .map(CellTest.Comparison::constant)
                .distinct()
                .toList();
        if (!numeric) {
            texts.addAll(constants);
            named.set(0, texts.size());
            if (type == String.class) {
                texts.add(null);
            } else {
                (type.isEnum()
                                ? Stream.of(type.getEnumConstants()).map(each -> ((Enum<?>) each).name())
                                : Stream.of("true", "false"))
                        .filter(each -> !constants.contains(each))
                        .forEach(texts::add);
            }
            return;
        }
        NavigableSet<BigDecimal> edges =
                constants.stream().map(BigDecimal::new).collect(Collectors.toCollection(TreeSet::new));
        NavigableSet<BigDecimal> points = new TreeSet<>();
        for (BigDecimal edge : edges) {
            BigDecimal next = edges.higher(edge);
            if (WHOLE.contains(type)) {
                Stream.of(-1, 0, 1)
                        .forEach(step ->
                                points.add(edge.setScale(0, RoundingMode.FLOOR).add(BigDecimal.valueOf(step))));
            } else {
                points.addAll(List.of(
                        edge,
                        edges.first().subtract(BigDecimal.ONE),
                        next == null ? edge.add(BigDecimal.ONE) : edge.add(next).divide(BigDecimal.valueOf(2))));
            }
        }
        numbers.addAll(points);
        IntStream.range(0, numbers.size())
                .filter(i -> edges.contains(numbers.get(i)))
                .forEach(named::set);
    }

    int size() {
        return numeric ? numbers.size() : texts.size();
    }

    BitSet all() {
        BitSet all = new BitSet();
        all.set(0, size());
        return all;
    }

    BitSet passing(CellTest test) {
        BitSet any = new BitSet();
        for (List<CellTest.Comparison> way : test.ways()) {
            BitSet passed = all();
            for (CellTest.Comparison each : way) {
                BigDecimal edge = numeric ? new BigDecimal(each.constant()) : null;
                IntStream.range(0, size())
                        .filter(i -> !each.holdsAt(
                                edge != null
                                        ? numbers.get(i).compareTo(edge)
                                        : each.constant().equals(texts.get(i)) ? 0 : 1))
                        .forEach(passed::clear);
            }
            any.or(passed);
        }
        return any;
    }

    /** Returns one of some values, if it can one that the table names. */
    int exampleIn(BitSet values) {
        return values.stream().filter(named::get).findFirst().orElse(values.nextSetBit(0));
    }

    String words(int value) {
        return field + " "
                + (numeric
                        ? numbers.get(value).toPlainString()
                        : Objects.requireNonNullElse(texts.get(value), "anything else"));
    }
}
