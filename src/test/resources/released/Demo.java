import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.check.Checker;
import dev.ponder.coins.*;
import dev.ponder.explain.Explanation;
import dev.ponder.pouring.*;
import java.util.List;

class Demo {
    public static void main(String[] args) {
        Ponder ponder = Ponder.load(); // do it once, and keep it

        Decided<CoinAnswer> coins = ponder.decide(CoinProblem.builder()
                .coins("A", "B", "C")
                .fake(Fake.LIGHT)
                .weighing(List.of("A"), List.of("B"), Result.LEFT_HEAVY)
                .build());
        if (coins.answer() instanceof CoinAnswer.Identified found) {
            System.out.println(found.coin() + " is " + found.weight());
        }
        System.out.println(Explanation.whyNot(coins.decision(), "C:light").lead().get(0));

        Decided<PouringAnswer> cola = ponder.decide(
                PouringProblem.builder().vessel(4, 4).vessel(1, 0).vessel(3, 0).split(2).build());
        if (cola.answer() instanceof PouringAnswer.Solved plan) {
            System.out.println(plan.length() + " moves, " + new Checker().verify(cola.decision()).status());
        }
    }
}
