package dev.ponder.cli;

import dev.ponder.check.Checker;
import dev.ponder.error.BadInputException;
import dev.ponder.log.DecisionLog;
import dev.ponder.log.LogAudit;
import dev.ponder.text.Sha256;
import dev.ponder.text.Words;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "verify",
        description = {
            "Check the hash chain and every decision, and print the head hash.",
            "Keep that hash elsewhere: records cut off the end show only against it.",
            "It exits with 1 if the log is broken or a decision is rejected.",
            ""
        },
        footer = {"  ponder log verify", "  ponder log verify --head \"$(cat last-head.txt)\""})
final class LogVerifyCommand implements Callable<Integer> {
    @ParentCommand
    private LogCommand parent;

    @Option(
            names = "--head",
            order = 1,
            paramLabel = "HASH",
            description = "An earlier head, which must be in the chain.")
    private @Nullable String head;

    @Override
    public Integer call() {
        Printer printer = parent.shared().reportPrinter("log verify");
        String known = head == null ? null : whole(head);
        try (DecisionLog log = parent.open()) {
            LogAudit audit = new LogAudit(log, new Checker(parent.shared().limits()), known, printer::print);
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
