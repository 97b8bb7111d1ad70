package dev.ponder.bench;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.decision.Decision;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.OwnRules;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What the referee costs a warm program on a pack of 100 rules and 100 facts, by JMH, whose options it takes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 10, time = 2)
@Measurement(iterations = 10, time = 1)
public class Refereed {
    private static final String TYPES = """
        declare Customer @given id : int  score : int end
        declare Sale @given customer : int  kind : int  amount : int end
        declare Flag customer : int @key  level : int @key end
        declare Offer @answer customer : int  level : int end
        """;

    /** A test, a join, a total, an absence and a chain, at each of twenty levels. */
    private static final String FIVE_RULES = """
        rule "Score #" when Customer( $id : id, score / 50 == # ) then insertLogical( new Flag( $id, # ) ); end
        rule "Sale #" when Customer( $id : id ) Sale( customer == $id, kind == #, amount > 500 ) then insertLogical( new Flag( $id, # ) ); end
        rule "Total #" when Customer( $id : id ) accumulate( Sale( customer == $id, kind >= #, $a : amount ); $sum : sum( $a ); $sum > 2500 )
        then insertLogical( new Flag( $id, # ) ); end
        rule "Alone #" when Flag( $id : customer, level == # ) not Sale( customer == $id, kind == # ) then insert( new Offer( $id, # ) ); end
        rule "Chain #" when Flag( $id : customer, level == # ) Flag( customer == $id, level == # + 1 ) then insert( new Offer( $id, 100 + # ) ); end
        """;

    private final Ponder plain = OwnRules.pack(TYPES
            + IntStream.range(0, 20)
                    .mapToObj(level -> FIVE_RULES.replace("#", String.valueOf(level)))
                    .collect(Collectors.joining()));
    private final Ponder refereed = plain.refereed();
    private final JsonNode problem = problem();
    private final Decision saved = plain.decide("p", problem);

    public static void main(String[] args) throws Exception {
        org.openjdk.jmh.Main.main(
                Stream.concat(Stream.of("Refereed"), Stream.of(args)).toArray(String[]::new));
    }

    private static JsonNode problem() {
        Random random = new Random(1);
        String facts = IntStream.range(0, 100)
                .mapToObj(i -> i < 20
                        ? "Customer{id:%d,score:%d}".formatted(i, random.nextInt(1000))
                        : "Sale{customer:%d,kind:%d,amount:%d}"
                                .formatted(random.nextInt(20), random.nextInt(20), random.nextInt(1000)))
                .collect(Collectors.joining(","));
        return Fixtures.parse("{\"facts\":[" + OwnRules.json(facts) + "]}");
    }

    @Benchmark
    public String decided() {
        return plain.decide("p", problem).toJson();
    }

    @Benchmark
    public String decidedUnderTheReferee() {
        return refereed.decide("p", problem).toJson();
    }

    @Benchmark
    public Object verifiedLater() {
        Verification word = plain.verify(saved);
        if (word.status() != Verification.Status.CERTIFIED) {
            throw new IllegalStateException(word.message());
        }
        return word;
    }
}
