package dev.ponder.semantics;

import static dev.ponder.testing.OwnRules.answer;
import static dev.ponder.testing.OwnRules.pack;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.Ponder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random packs with chains, absences and totals, against a plain evaluation of one stratum after another. */
@Tag("slow")
class StrataPropertiesTest {
    private static final int GIVEN_TYPES = 2;
    private static final int TYPES = 9;
    private static final int VALUES = 5;

    /** Every type is a set of pairs. */
    private record Pair(int a, int b) {}

    private enum Form {
        COPY("X( $a : a, $b : b )"),
        CHAIN("X( $a : a, $via : b ) Y( a == $via, $b : b )"),
        NOT("X( $a : a, $b : b ) not Y( a == $a )"),
        NOT_BOTH("X( $a : a, $b : b ) not ( Y( a == $a, $via : b ) and Z( a == $via ) )"),
        NOT_EITHER("X( $a : a, $b : b ) not ( Y( a == $a ) or Z( b == $b ) )"),
        SOME_WITHOUT("X( $a : a, $b : b ) exists ( Y( a == $a, $via : b ) and not Z( a == $via ) )"),
        FORALL("X( $a : a, $b : b ) forall( Y( a == $a, $via : b ) Z( b == $via ) )"),
        FORALL_SELF("X( $a : a, $b : b ) forall( $y : Y( a == $a ) Y( this == $y, b > $b ) )"),
        SUM("X( $a : a ) accumulate( Y( a == $a, $each : b ); $b : sum( $each ) )"),
        MAX("X( $a : a ) accumulate( Y( a <= $a, $each : b ) and Z( a == $each ); $b : max( $each ) )"),
        COLLECT("X( $a : a ) List( $b : size() ) from collect( Y( b == $a ) )");

        final String conditions;

        Form(String conditions) {
            this.conditions = conditions;
        }
    }

    /** It concludes one type from others, which all come earlier, but that a chain may feed on itself. */
    private record Rule(Form form, int head, int x, int y, int z) {
        String drl(String name) {
            return "rule \"%s\" when %s then insert( new T%d( $a, $b ) ); end\n"
                    .formatted(
                            name,
                            form.conditions
                                    .replace("X(", "T" + x + "(")
                                    .replace("Y(", "T" + y + "(")
                                    .replace("Z(", "T" + z + "("),
                            head);
        }

        Stream<Pair> conclude(List<Set<Pair>> facts, Pair p) {
            Set<Pair> ys = facts.get(y);
            Set<Pair> zs = facts.get(z);
            Predicate<Pair> leadsOn = q -> zs.stream().anyMatch(r -> r.a == q.b);
            List<Pair> own = ys.stream().filter(q -> q.a == p.a).toList();
            return switch (form) {
                case COPY -> Stream.of(p);
                case CHAIN -> ys.stream().filter(q -> q.a == p.b).map(q -> new Pair(p.a, q.b));
                case NOT -> when(own.isEmpty(), p);
                case NOT_BOTH -> when(own.stream().noneMatch(leadsOn), p);
                case NOT_EITHER -> when(own.isEmpty() && zs.stream().noneMatch(r -> r.b == p.b), p);
                case SOME_WITHOUT -> when(!own.stream().allMatch(leadsOn), p);
                case FORALL -> when(own.stream().allMatch(q -> zs.stream().anyMatch(r -> r.b == q.b)), p);
                case FORALL_SELF -> when(own.stream().allMatch(q -> q.b > p.b), p);
                case SUM ->
                    Stream.of(new Pair(p.a, own.stream().mapToInt(Pair::b).sum()));
                case MAX ->
                    ys.stream()
                            .filter(q -> q.a <= p.a)
                            .filter(leadsOn)
                            .map(Pair::b)
                            .max(Integer::compare)
                            .map(b -> new Pair(p.a, b))
                            .stream();
                case COLLECT ->
                    Stream.of(new Pair(
                            p.a, (int) ys.stream().filter(q -> q.b == p.a).count()));
            };
        }

        private static Stream<Pair> when(boolean holds, Pair pair) {
            return holds ? Stream.of(pair) : Stream.empty();
        }
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 10));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theAnswerIsThatOfTheStrataWhateverTheRulesAreCalled(int seed) {
        Random random = new Random(seed * 7919L);
        List<Rule> rules = new ArrayList<>();
        for (int head = GIVEN_TYPES; head < TYPES; head++) {
            for (int i = 0; i < 2; i++) {
                Form form = Form.values()[random.nextInt(Form.values().length)];
                rules.add(new Rule(form, head, random.nextInt(head), random.nextInt(head), random.nextInt(head)));
            }
            if (random.nextInt(3) == 0) {
                rules.add(new Rule(Form.CHAIN, head, head, random.nextInt(head + 1), 0));
            }
        }
        List<Ponder> spellings = List.of(pack(drl(rules, random)), pack(drl(rules, random)));
        for (int problem = 0; problem < 30; problem++) {
            List<Set<Pair>> facts = new ArrayList<>();
            List<String> given = new ArrayList<>();
            for (int type = 0; type < TYPES; type++) {
                facts.add(new HashSet<>());
                for (int i = type < GIVEN_TYPES ? random.nextInt(8) : 0; i > 0; i--) {
                    Pair pair = new Pair(random.nextInt(VALUES), random.nextInt(VALUES));
                    if (facts.get(type).add(pair)) {
                        given.add("T%d{a:%d,b:%d}".formatted(type, pair.a, pair.b));
                    }
                }
            }
            List<String> expected = evaluate(rules, facts);
            for (Ponder ponder : spellings) {
                assertThat(answer(ponder, String.join(",", given)))
                        .as("%s on %s", rules, given)
                        .containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }

    /** Each time with other names, and in another order. */
    private static String drl(List<Rule> rules, Random random) {
        List<String> parts = new ArrayList<>();
        rules.forEach(rule -> parts.add(rule.drl("Rule " + random.nextInt(1_000_000))));
        for (int type = 0; type < TYPES; type++) {
            parts.add(
                    type < GIVEN_TYPES
                            ? "declare T%d @given a : int  b : int end\n".formatted(type)
                            : "declare T%d @answer a : int @key  b : int @key end\n".formatted(type));
        }
        Collections.shuffle(parts, random);
        return String.join("", parts);
    }

    private static List<String> evaluate(List<Rule> rules, List<Set<Pair>> facts) {
        List<String> answer = new ArrayList<>();
        for (int type = GIVEN_TYPES; type < TYPES; type++) {
            for (boolean grew = true; grew; ) {
                grew = false;
                for (Rule rule : rules) {
                    if (rule.head == type) {
                        grew |= facts.get(type)
                                .addAll(facts.get(rule.x).stream()
                                        .flatMap(pair -> rule.conclude(facts, pair))
                                        .toList());
                    }
                }
            }
            for (Pair pair : facts.get(type)) {
                answer.add("T%d(%d,%d)".formatted(type, pair.a, pair.b));
            }
        }
        return answer;
    }
}
