package dev.ponder.semantics;

import static dev.ponder.testing.OwnRules.answer;
import static dev.ponder.testing.OwnRules.pack;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.internal.text.Words;
import dev.ponder.testing.OwnRules;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every pair of numeric types, in every comparison, literal, join and total, at their boundaries, against {@link BigDecimal}. */
@Tag("slow")
class NumberPropertiesTest {
    private static final List<String> TYPES =
            List.of("byte", "short", "int", "long", "float", "double", "BigInteger", "BigDecimal", "Integer", "Double");

    private static final List<BigDecimal> BOUNDARIES = Stream.of(
                    "0 1 -1 7 44 127 -128 300 32767 16777216 16777217 2147483647 -2147483648 2147483648 4294967303 9007199254740992",
                    "9007199254740993 9223372036854775807 -9223372036854775808 9223372036854775808",
                    "0.1 0.2 0.3 1.10 1.1 -1.5 7.0 7.5 1.00000000000000000001")
            .flatMap(line -> Stream.of(line.split(" ")))
            .map(BigDecimal::new)
            .toList();

    private static final List<String> LITERALS =
            List.of(("7 -1 300 0x2C 7L 4294967303 4294967303L 9007199254740993L 9223372036854775808 -2147483648"
                            + " 1.10 7.0 -1.5 1.1f 0.1d 3e2 1.10B -1.5B 7I 1.00000000000000000001 \"7\"")
                    .split(" "));

    private static final Map<String, IntPredicate> OPERATORS = Map.of(
            "==",
            side -> side == 0,
            "!=",
            side -> side != 0,
            "<",
            side -> side < 0,
            "<=",
            side -> side <= 0,
            ">",
            side -> side > 0,
            ">=",
            side -> side >= 0);

    private final StringBuilder drl =
            new StringBuilder("declare Hit @answer test : String  id : int  other : int end\n");
    private final List<String> facts = new ArrayList<>();
    private final Set<String> expected = new HashSet<>();

    static List<String> types() {
        return TYPES;
    }

    /** Those that a field of the type holds exactly, as the decimal that it prints. */
    private static List<BigDecimal> valuesOf(String type) {
        return BOUNDARIES.stream()
                .filter(value -> switch (type) {
                    case "byte" -> isWhole(value, Byte.SIZE);
                    case "short" -> isWhole(value, Short.SIZE);
                    case "int", "Integer" -> isWhole(value, Integer.SIZE);
                    case "long" -> isWhole(value, Long.SIZE);
                    case "BigInteger" -> value.scale() == 0;
                    case "float" -> value.precision() < 7;
                    case "double", "Double" ->
                        new BigDecimal(Double.toString(value.doubleValue())).compareTo(value) == 0;
                    default -> true;
                })
                .toList();
    }

    private static boolean isWhole(BigDecimal value, int bits) {
        return value.scale() == 0 && value.toBigInteger().bitLength() < bits;
    }

    private List<BigDecimal> declare(String name, String type, List<BigDecimal> values) {
        drl.append("declare %s @given id : int  v : %s end\n".formatted(name, type));
        for (int id = 0; id < values.size(); id++) {
            facts.add("%s{id:%d,v:%s}".formatted(name, id, values.get(id).toPlainString()));
        }
        return values;
    }

    /** Returns what notes that the rule is to fire for some {@code $id} and {@code $other}. */
    private BiConsumer<Integer, Integer> rule(String conditions) {
        String name = conditions.replace('"', '\'');
        drl.append("rule \"%s\" when %s then insert( new Hit( \"%1$s\", $id, %s ) ); end\n"
                .formatted(name, conditions, conditions.contains("$other") ? "$other" : "0"));
        return (id, other) -> expected.add("Hit(%s,%d,%d)".formatted(name, id, other));
    }

    private void single(String conditions, List<BigDecimal> values, Predicate<BigDecimal> holds) {
        BiConsumer<Integer, Integer> fires = rule(conditions);
        IntStream.range(0, values.size())
                .filter(id -> holds.test(values.get(id)))
                .forEach(id -> fires.accept(id, 0));
    }

    private void pairs(
            String conditions,
            List<BigDecimal> own,
            List<BigDecimal> others,
            BiPredicate<BigDecimal, BigDecimal> holds) {
        BiConsumer<Integer, Integer> fires = rule(conditions);
        for (int id = 0; id < own.size(); id++) {
            for (int other = 0; other < others.size(); other++) {
                if (holds.test(own.get(id), others.get(other))) {
                    fires.accept(id, other);
                }
            }
        }
    }

    private void check() {
        Set<String> found = new HashSet<>(answer(drl.toString(), String.join(",", facts)));
        assertThat(found.stream()
                        .filter(hit -> !expected.contains(hit))
                        .sorted()
                        .limit(20))
                .as("wrongly fired")
                .isEmpty();
        assertThat(expected.stream()
                        .filter(hit -> !found.contains(hit))
                        .sorted()
                        .limit(20))
                .as("wrongly not fired")
                .isEmpty();
        assertThat(found).isNotEmpty();
    }

    @ParameterizedTest
    @MethodSource("types")
    void aFieldComparesWithEveryLiteral(String type) {
        List<BigDecimal> values = declare("A", type, valuesOf(type));
        Random random = new Random(type.hashCode());
        for (String literal : LITERALS) {
            BigDecimal value = literal.startsWith("0x")
                    ? BigDecimal.valueOf(Long.decode(literal))
                    : new BigDecimal(literal.replaceAll("[LfdBI\"]", ""));
            for (String operator : someOperators(random)) {
                single(
                        "A( $id : id, v " + operator + " " + literal + " )",
                        values,
                        v -> OPERATORS.get(operator).test(v.compareTo(value)));
            }
            single(
                    "A( $id : id, v in ( 1, " + literal + " ) )",
                    values,
                    v -> v.compareTo(value) == 0 || v.compareTo(BigDecimal.ONE) == 0);
        }
        check();
    }

    /** Equality and two others, or all with -Dthorough: each rule takes time to compile. */
    private static List<String> someOperators(Random random) {
        List<String> others = new ArrayList<>(List.of("!=", "<", "<=", ">", ">="));
        Collections.shuffle(others, random);
        return Stream.concat(Stream.of("=="), others.stream().limit(Boolean.getBoolean("thorough") ? others.size() : 2))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("types")
    void aFieldJoinsWithEveryType(String type) {
        List<BigDecimal> own = declare("A", type, valuesOf(type));
        for (int i = 0; i < TYPES.size(); i++) {
            String other = TYPES.get(i);
            String b = "B" + i;
            List<BigDecimal> others = declare(b, other, valuesOf(other));
            String first = b + "( $other : id, $w : v ) ";
            OPERATORS.forEach((operator, holds) -> pairs(
                    first + "A( $id : id, v " + operator + " $w )", own, others, (v, w) -> holds.test(v.compareTo(w))));
            pairs(first + "A( $id : id, $v : v ) eval( $v <= $w )", own, others, (v, w) -> v.compareTo(w) <= 0);
            single(
                    "A( $id : id, $v : v ) not " + b + "( v > $v )",
                    own,
                    v -> others.stream().noneMatch(w -> w.compareTo(v) > 0));
            single(
                    "A( $id : id, $v : v ) exists " + b + "( v == $v )",
                    own,
                    v -> others.stream().anyMatch(w -> w.compareTo(v) == 0));
            String boxed = other.equals("int") ? "Integer" : Words.capitalize(other);
            drl.append("declare All%d @given list : List<%s>  set : Set<%2$s> end\n".formatted(i, boxed));
            facts.add("All%d{list:%s,set:%2$s}"
                    .formatted(i, others.stream().map(BigDecimal::toPlainString).toList()));
            Predicate<BigDecimal> among = v -> others.stream().anyMatch(w -> w.compareTo(v) == 0);
            single("All" + i + "( $all : list ) A( $id : id, v memberOf $all )", own, among);
            single("A( $id : id, $v : v ) All" + i + "( set not contains $v )", own, among.negate());
        }
        check();
    }

    /** A double has only so many digits, so where one takes part the values are short. */
    @ParameterizedTest
    @MethodSource("types")
    void arithmeticInAConditionIsExact(String type) {
        for (int i = 0; i < TYPES.size(); i++) {
            String other = TYPES.get(i);
            boolean rounds = (type + other).matches("(?i).*(float|double).*");
            Predicate<BigDecimal> usable = value -> !rounds || value.precision() < 7;
            List<BigDecimal> own = declare(
                    "A" + i, type, valuesOf(type).stream().filter(usable).toList());
            List<BigDecimal> others = declare(
                    "B" + i, other, valuesOf(other).stream().filter(usable).toList());
            String both = "B" + i + "( $other : id, $w : v ) A" + i + "( $id : id, ";
            pairs(both + "v + $w == 0.3 )", own, others, (v, w) -> v.add(w).compareTo(new BigDecimal("0.3")) == 0);
            pairs(
                    both + "v + $w > 2147483647 )",
                    own,
                    others,
                    (v, w) -> v.add(w).compareTo(BigDecimal.valueOf(Integer.MAX_VALUE)) > 0);
            pairs(both + "v * $w < 0 )", own, others, (v, w) -> v.multiply(w).signum() < 0);
            pairs(both + "v == $w - 1 )", own, others, (v, w) -> v.compareTo(w.subtract(BigDecimal.ONE)) == 0);
        }
        check();
    }

    @ParameterizedTest
    @MethodSource("types")
    void aTotalIsExactOrSaysThatItDoesNotFit(String type) {
        Ponder ponder = pack("""
                declare A @given v : %s end
                declare Totals @answer sum : Number  average : Number  least : Number  most : Number end
                rule "Totals" when accumulate( A( $v : v ); $sum : sum( $v ), $average : average( $v ), $least : min( $v ), $most : max( $v ) )
                then insert( new Totals( $sum, $average, $least, $most ) ); end
                """.formatted(type));
        Random random = new Random(type.hashCode());
        List<BigDecimal> values = valuesOf(type);
        int bits = type.matches("int|Integer") ? Integer.SIZE : type.equals("long") ? Long.SIZE : 0;
        for (int trial = 0; trial < 200; trial++) {
            List<BigDecimal> some = random.ints(1 + random.nextInt(4), 0, values.size())
                    .mapToObj(values::get)
                    .toList();
            String problem = some.stream()
                    .map(value -> "A{v:" + value.toPlainString() + "}")
                    .collect(Collectors.joining(","));
            BigDecimal sum = some.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
            if (bits > 0 && !isWhole(sum, bits)) {
                assertThatThrownBy(() -> answer(ponder, problem))
                        .hasMessageContainingAll("\"Totals\" (p/p.drl:4)", "is " + sum + ", which does not fit");
                continue;
            }
            JsonNode totals =
                    OwnRules.decide(ponder, problem).answer().path("facts").get(0);
            BigDecimal average = sum.divide(BigDecimal.valueOf(some.size()), new MathContext(80));
            if (type.matches("(?i)float|double")) {
                assertThat(totals.get("sum").doubleValue()).as(problem).isEqualTo(sum.doubleValue());
            } else {
                assertThat(totals.get("sum").decimalValue()).as(problem).isEqualByComparingTo(sum);
            }
            if (type.equals("BigDecimal")) {
                MathContext digits = new MathContext(33);
                assertThat(totals.get("average").decimalValue().round(digits))
                        .as(problem)
                        .isEqualByComparingTo(average.round(digits));
            } else {
                assertThat(totals.get("average").doubleValue()).as(problem).isEqualTo(average.doubleValue());
            }
            assertThat(new BigDecimal(totals.get("least").asText()))
                    .as(problem)
                    .isEqualByComparingTo(Collections.min(some));
            assertThat(new BigDecimal(totals.get("most").asText()))
                    .as(problem)
                    .isEqualByComparingTo(Collections.max(some));
        }
    }
}
