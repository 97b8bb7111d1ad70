package dev.ponder.cli;

import dev.ponder.check.Checker;
import dev.ponder.check.Verification;
import dev.ponder.json.Json;
import dev.ponder.text.Words;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "verify",
        description = {
            "Check saved decisions, with code that shares nothing with the rules.",
            "  certified  the answer is right, and every step follows (exit 0)",
            "  rejected   the answer is wrong, or the proof is broken (exit 1)",
            "  unchecked  a limit stopped the check (exit 3)",
            "  traced     the proof is well formed, but rests on custom rules or facts (exit 4)",
            ""
        },
        footer = {"  ponder verify decisions.jsonl", "  ponder pour 8 5 3 --format json | ponder verify"})
final class VerifyCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Mixin
    private SavedBatch batch;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.reportPrinter("verify");
        Checker checker = new Checker(shared.limits());
        return batch.read(shared, (line, saved) -> {
            Verification result = checker.verify(saved);
            return () -> print(line, result, printer);
        });
    }

    private static int print(long line, Verification result, Printer printer) {
        String word = Words.label(result.status());
        printer.printLine(
                printer.isJson()
                        ? Json.object()
                                .put("status", word)
                                .put("line", line)
                                .put("message", result.message())
                                .toString()
                        : word + " (line " + line + "): " + Words.printable(result.message()));
        return switch (result.status()) {
            case CERTIFIED -> Exit.OK;
            case REJECTED -> Exit.CHECK_FAILED;
            case UNCHECKED -> Exit.LIMIT;
            case TRACED -> Exit.ONLY_TRACED;
        };
    }
}
