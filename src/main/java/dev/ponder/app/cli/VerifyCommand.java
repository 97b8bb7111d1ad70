package dev.ponder.app.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.check.Verification;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

@Command(name = "verify")
final class VerifyCommand implements Callable<Integer> {
    @ParentCommand
    private PonderCommand shared;

    @Mixin
    private SavedBatch batch;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.reportPrinter("verify");
        Certifier checker = shared.certifier();
        return batch.read(shared, (line, saved) -> {
            Verification result = checker.verify(saved);
            return () -> print(line, result, printer);
        });
    }

    private static int print(long line, Verification result, Printer printer) {
        String word = Words.label(result.status());
        ObjectNode json = Json.object().put("status", word).put("line", line).put("message", result.message());
        String text = word + " (line " + line + "): " + Words.printable(result.message());
        printer.printLine(printer.isJson() ? json.toString() : text);
        return switch (result.status()) {
            case CERTIFIED -> Exit.OK;
            case REJECTED -> Exit.CHECK_FAILED;
            case UNCHECKED -> Exit.LIMIT;
            case TRACED -> Exit.ONLY_TRACED;
        };
    }
}
