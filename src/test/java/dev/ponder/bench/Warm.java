package dev.ponder.bench;

import static dev.ponder.testing.Fixtures.PONDER;

import dev.ponder.coins.CoinProblem;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.testing.Fixtures;
import java.util.List;
import java.util.concurrent.TimeUnit;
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

/** What one decision costs a warm program, by JMH, whose options it takes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 8, time = 2)
@Measurement(iterations = 10, time = 1)
public class Warm {
    private final List<CoinProblem> cases = Workloads.dollarCases(1000).stream()
            .map(each -> Fixtures.coins(each.weighings()))
            .toList();
    private final PouringProblem cola = Fixtures.vessels(8, 5, 3).build();
    private int next;

    public static void main(String[] args) throws Exception {
        org.openjdk.jmh.Main.main(
                Stream.concat(Stream.of("Warm"), Stream.of(args)).toArray(String[]::new));
    }

    private CoinProblem nextCase() {
        next = (next + 1) % cases.size();
        return cases.get(next);
    }

    @Benchmark
    public Object coinsRecorded() {
        return PONDER.decide(nextCase()).answer();
    }

    @Benchmark
    public String coinsWrittenAsJson() {
        return PONDER.decide(nextCase()).decision().toJson();
    }

    @Benchmark
    public Object pouringRecorded() {
        return PONDER.decide(cola).answer();
    }

    @Benchmark
    public String pouringWrittenAsJson() {
        return PONDER.decide(cola).decision().toJson();
    }
}
