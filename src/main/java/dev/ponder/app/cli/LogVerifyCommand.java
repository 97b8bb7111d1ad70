package dev.ponder.app.cli;

import dev.ponder.app.audit.Receipt;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.store.LogAudit;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.text.Sha256;
import dev.ponder.internal.text.Words;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "verify")
final class LogVerifyCommand implements Callable<Integer> {
    @ParentCommand
    private LogCommand parent;

    @Option(names = "--head", order = 1, paramLabel = "HASH")
    private @Nullable String head;

    @Mixin
    private LoggedRulesOption rules;

    @Mixin
    private ReceiptOptions receipt;

    @Override
    public Integer call() {
        Printer printer = parent.shared.reportPrinter("log verify");
        String known = head == null ? null : whole(head);
        Optional<Receipt> signed = receipt.isWanted() ? receipt.open() : Optional.empty();
        if (receipt.isWanted() && signed.isEmpty()) {
            printer.printLine(
                    printer.isJson()
                            ? Json.object()
                                    .put("status", "rejected")
                                    .put("message", Receipt.FORGED)
                                    .toString()
                            : "rejected: " + Receipt.FORGED);
            return Exit.CHECK_FAILED;
        }
        try (LogReader log = parent.open()) {
            LogAudit audit = new LogAudit(log, rules.certifier(parent.shared, log), known, printer::print);
            signed.ifPresent(each -> each.seekIn(log, audit));
            printer.print(audit);
            return audit.failed() ? Exit.CHECK_FAILED : audit.metALimit() ? Exit.LIMIT : Exit.OK;
        }
    }

    private static String whole(String hash) {
        String digits = hash.strip().toLowerCase(Locale.ROOT).replaceFirst("^(head )?(sha256:)?", "");
        if (!digits.matches("[0-9a-f]{64}")) {
            throw new BadInputException("--head is " + Words.quote(hash) + "; expected sha256: and 64 hex digits");
        }
        return Sha256.PREFIX + digits;
    }
}
