package dev.ponder.app.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.audit.Receipt;
import dev.ponder.check.Verification;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.io.SavedDecisions;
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

    @Mixin
    private ReceiptOptions receipt;

    @Override
    public Integer call() throws IOException {
        Printer printer = shared.reportPrinter("verify");
        Certifier checker = shared.certifier();
        if (receipt.isWanted()) {
            return withReceipt(checker, printer);
        }
        return batch.read(shared, (line, saved) -> {
            Verification result = checker.verify(saved);
            return () -> print(line, result, printer);
        });
    }

    /** The signature alone settles the exit code, unless the decision that was signed is rejected. */
    private int withReceipt(Certifier checker, Printer printer) throws IOException {
        Receipt signed = receipt.open().orElse(null);
        String reply = batch.text(shared.terminal);
        if (signed == null || !signed.isFor(reply)) {
            return print(
                    1,
                    new Verification(
                            Verification.Status.REJECTED,
                            signed == null
                                    ? Receipt.FORGED
                                    : "the receipt is for other bytes than these: those of record " + signed.number()
                                            + " (" + signed.id() + ")"),
                    printer);
        }
        Verification word = checker.verify(SavedDecisions.parse(reply));
        int exit = print(
                1,
                new Verification(
                        word.status(), "the receipt holds, for record " + signed.number() + "; " + word.message()),
                printer);
        return exit == Exit.CHECK_FAILED ? exit : Exit.OK;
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
