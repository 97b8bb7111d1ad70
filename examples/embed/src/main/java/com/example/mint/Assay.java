package com.example.mint;

import dev.ponder.Decided;
import dev.ponder.Ponder;
import dev.ponder.check.Verification;
import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Result;
import dev.ponder.error.LimitException;
import dev.ponder.explain.Explanation;
import dev.ponder.limits.Limits;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.NullMarked;

/** Decides, explains and verifies, with a rule of its own that travels inside its jar. */
@NullMarked
public final class Assay {
    private Assay() {}

    public static void main(String[] args) {
        CoinProblem problem = CoinProblem.builder()
                .coins("A", "B", "C")
                .weighing(List.of("A"), List.of("B"), Result.LEFT_HEAVY)
                .fact("Roll", Map.of("coins", List.of("A"), "intact", true))
                .build();

        // Building compiles the rules. A real program does it once, and shares the result among its threads.
        try (Ponder ponder =
                Ponder.builder().classPathRules("com/example/mint/rules").build()) {
            Decided<CoinAnswer> decided = ponder.decide(problem);
            if (decided.answer() instanceof CoinAnswer.Identified found) {
                System.out.println("Reject coin " + found.coin() + ".\n");
            }
            System.out.println(Explanation.of(decided.decision()).toText());

            // Its toJson() is what to store. With the same rules, it can be checked at any time.
            Verification check = ponder.verify(decided.decision());
            System.out.println(check.status() + ": " + check.message());

            try {
                ponder.withLimits(Limits.DEFAULT.withMaxFirings(1)).decide(problem);
            } catch (LimitException e) {
                System.out.println("With one firing allowed there is no answer, but the error \"" + e.code() + "\".");
            }
        }
    }
}
