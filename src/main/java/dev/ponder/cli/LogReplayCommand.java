package dev.ponder.cli;

import dev.ponder.LoadedPack;
import dev.ponder.Ponder;
import dev.ponder.error.PonderException;
import dev.ponder.log.DecisionLog;
import dev.ponder.log.Replay;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "replay",
        description = {
            "Decide the logged problems again, and show which answers change and the rule that is responsible.",
            "It uses the shipped rules with any --rules, never the log's. It exits with 1 if any answer changed.",
            ""
        },
        footer = "  ponder log replay --rules mine --since 2026-12-01")
final class LogReplayCommand implements Callable<Integer> {
    @ParentCommand
    private LogCommand parent;

    @Mixin
    private FilterOptions filters;

    @Override
    public Integer call() {
        Printer printer = parent.shared().reportPrinter("log replay");
        Set<Integer> exits = new HashSet<>();
        try (DecisionLog log = parent.open()) {
            Ponder today = parent.shared().ponder();
            // Rules that do not compile are one error, not a change to every answer.
            today.catalog().touched().stream().map(LoadedPack::name).forEach(today::rules);
            Replay replay = new Replay(log, today);
            log.forEach(filters.filter(), record -> {
                try {
                    replay.compare(record).ifPresent(change -> {
                        printer.print(change);
                        exits.add(Exit.CHECK_FAILED);
                    });
                } catch (PonderException e) {
                    exits.add(printer.printError(e));
                }
            });
            replay.totals().forEach(printer::print);
            if (replay.totals().isEmpty() && exits.isEmpty() && !printer.isJson()) {
                printer.printLine("There is no decision to replay.");
            }
        }
        return Exit.gravest(exits);
    }
}
