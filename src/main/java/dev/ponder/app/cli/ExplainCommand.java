package dev.ponder.app.cli;

import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.pack.Rerun;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.render.Format;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "explain")
final class ExplainCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Mixin
    private SavedBatch batch;

    @Option(names = "--why", order = 1, paramLabel = "X")
    private @Nullable String why;

    @Option(names = "--why-not", order = 2, paramLabel = "X")
    private @Nullable String whyNot;

    @Override
    public Integer call() throws IOException {
        if (why != null && whyNot != null) {
            throw new BadInputException("there are two questions; expected --why or --why-not, but not both");
        }
        Printer printer = shared.printer(Format.TEXT, Printer.Detail.EXPLANATION);
        Rerun rerun = shared.reasoner().rerun(Rerun.OPTION);
        return batch.read(shared, (line, saved) -> {
            Decision decision = Decision.fromJson(saved);
            Supplier<Explanation> telling = () -> Packs.explainer(decision).asked(why, whyNot, rerun);
            return CheckedExplanation.prepare(decision, batch.place(line), telling, shared, printer);
        });
    }
}
