package dev.ponder.cli;

import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "explain",
        description = {
            "Tell a saved decision in plain words, or answer a question about it.",
            "X is a coin (K), a coin with a weight (L:heavy), amounts (4,4,0) or a step (step:5).",
            "It exits with 1, and tells nothing, if the checker rejects the decision.",
            ""
        },
        footer = {
            "  ponder explain decision.json --why K",
            "  ponder explain decision.json --why-not L:heavy",
            "  ponder pour 8 5 3 --format json | ponder explain --format html > plan.html"
        })
final class ExplainCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Mixin
    private SavedBatch batch;

    @Option(names = "--why", order = 1, paramLabel = "X", description = "Give only the steps that X rests on.")
    private @Nullable String why;

    @Option(
            names = "--why-not",
            order = 2,
            paramLabel = "X",
            description = "Say what rules X out, or that nothing does.")
    private @Nullable String whyNot;

    @Override
    public Integer call() throws IOException {
        if (why != null && whyNot != null) {
            throw new BadInputException("there are two questions; expected --why or --why-not, but not both");
        }
        Printer printer = shared.explanationPrinter();
        return batch.read(shared, (line, saved) -> {
            Decision decision = Decision.fromJson(saved);
            return CheckedExplanation.prepare(
                    decision,
                    batch.place(line),
                    () -> Explanation.asked(decision, why, whyNot, shared::ponder),
                    shared,
                    printer);
        });
    }
}
