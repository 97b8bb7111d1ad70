package dev.ponder.app.cli;

import dev.ponder.app.audit.DecisionDiff;
import dev.ponder.app.audit.KeyFiles;
import dev.ponder.app.audit.LogCounts;
import dev.ponder.app.audit.Replay;
import dev.ponder.app.authoring.RulesExport;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.render.Format;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogSearch;
import dev.ponder.internal.store.RecordHeader;
import dev.ponder.internal.store.RuleHistory;
import dev.ponder.internal.store.RuleTexts;
import dev.ponder.internal.text.Sha256;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogFilter;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "log",
        subcommands = {LogVerifyCommand.class, LogEraseCommand.class})
final class LogCommand {
    private static final int PAGE = 500;

    @ParentCommand
    PonderCommand shared;

    @Mixin
    LogOption option;

    LogReader open() {
        return LogReader.open(option.location);
    }

    @Command(name = "list")
    int list(
            @Mixin FilterOptions filters,
            @Option(names = "--limit", order = 5, paramLabel = "N", defaultValue = "50") Long limit) {
        Printer printer = shared.reportPrinter("log list");
        LogFilter filter = filters.filter(shared);
        // An erasure is listed, since it tells why some numbers are missing.
        LogSearch search = new LogSearch(filter, List.of(RecordHeader.FAILED, RecordHeader.ERASED));
        long listed = 0;
        try (LogReader log = open()) {
            FilterOptions.remarkOnFailures(filter, log, shared.terminal);
            for (List<RecordHeader> page = log.before(Long.MAX_VALUE, search, PAGE);
                    !page.isEmpty();
                    page = log.before(page.get(page.size() - 1).number(), search, PAGE)) {
                for (RecordHeader record : page) {
                    if (listed++ == limit) {
                        shared.terminal.remark("there are older ones; --limit lists more");
                        return Exit.OK;
                    }
                    printer.printLine(printer.isJson() ? record.toJson().toString() : line(record));
                }
            }
        }
        if (listed == 0) {
            shared.terminal.remark(filter.equals(LogFilter.ALL) ? "the log is empty" : "no decision matches");
        }
        return Exit.OK;
    }

    private static String line(RecordHeader record) {
        RecordHeader.Labels labels = record.labels();
        String stamp = record.time() + "  " + record.id();
        return Words.printable(String.format(
                        Locale.ROOT, "%6d  %s  %-7s  %s", record.number(), stamp, labels.pack(), labels.headline())
                + (labels.caller() == null ? "" : "  by " + labels.caller())
                + (record.subjects().isEmpty()
                        ? ""
                        : "  about " + Words.shorten(String.join(", ", record.subjects()))));
    }

    @Command(name = "show")
    int show(@Parameters(paramLabel = "ID") String id) {
        Printer printer = shared.printer(Format.JSON);
        try (LogReader log = open()) {
            return print(log, find(log, id), printer);
        }
    }

    static RecordHeader find(LogReader log, String id) {
        return (id.matches("\\d{1,18}") ? log.withNumber(Long.parseLong(id)) : log.withId(id))
                .orElseThrow(() -> new BadInputException(log.name() + ": there is no decision " + Words.quote(id)
                        + "; expected an id or a number that ponder log list shows"));
    }

    @Command(name = "export")
    int export(@Mixin FilterOptions filters) {
        Printer printer = shared.printer(Format.JSON);
        Set<Integer> exits = new HashSet<>();
        try (LogReader log = open()) {
            LogFilter filter = filters.filter(shared);
            FilterOptions.remarkOnFailures(filter, log, shared.terminal);
            log.forEach(LogSearch.of(filter), record -> exits.add(print(log, record, printer)));
        }
        return Exit.gravest(exits);
    }

    /** A damaged record is never explained, but its JSON is printed, since that may be all that is left of it. */
    private int print(LogReader log, RecordHeader record, Printer printer) {
        LogReader.Loaded loaded = log.load(record);
        String decision = loaded.decision();
        boolean intact = loaded.intact();
        if (intact && loaded.header().isErased()) {
            return shared.terminal.report(new BadInputException("record " + record.number() + " has been erased"));
        }
        if (!intact) {
            shared.terminal.remark(record.place() + " " + RecordHeader.DAMAGED);
        }
        if (printer.isJson()) {
            printer.printLine(record.document(decision));
        } else if (intact && !record.isDecision()) {
            printer.printLine(line(record));
        } else if (intact) {
            Decision logged = Decision.fromJson(decision);
            String note = "Logged at " + record.time() + " as " + record.place() + ".";
            return CheckedExplanation.prepare(
                            logged, record.place(), () -> Explanation.of(logged).withNote(note), shared, printer)
                    .getAsInt();
        }
        return intact ? Exit.OK : Exit.CHECK_FAILED;
    }

    @Command(name = "rules")
    int rules(
            @Parameters(index = "0", paramLabel = "HASH") String hash,
            @Parameters(index = "1", paramLabel = "DIR") Path folder) {
        Printer printer = shared.reportPrinter("log rules");
        String start = (hash.startsWith(Sha256.PREFIX) ? "" : Sha256.PREFIX) + hash.toLowerCase(Locale.ROOT);
        try (LogReader log = open()) {
            List<String> all = log.ruleHashes();
            List<String> fitting =
                    all.stream().filter(each -> each.startsWith(start)).toList();
            if (fitting.size() != 1) {
                throw new BadInputException(log.name() + ": " + (fitting.isEmpty() ? "no" : "more than one")
                        + " rule set has the hash " + Words.quote(hash)
                        + (all.isEmpty()
                                ? "; the log is empty"
                                : "; expected " + Words.or(fitting.isEmpty() ? all : fitting)));
            }
            RuleTexts rules = log.rules(fitting.get(0)).orElseThrow();
            printer.print(RulesExport.write(
                    Stream.concat(rules.files().stream(), RuleHistory.casesOf(rules.hash(), log).stream())
                            .toList(),
                    folder));
        }
        return Exit.OK;
    }

    @Command(name = "report")
    int report(@Mixin FilterOptions filters) {
        Printer printer = shared.wantsCsv ? null : shared.reportPrinter("log report");
        try (LogReader log = open()) {
            LogCounts counts = new LogCounts(log, filters.filter(shared));
            if (printer != null) {
                printer.print(counts);
            } else {
                counts.csv()
                        .forEach(line -> Uncheck.run(
                                () -> shared.terminal.out.append(line).append('\n')));
            }
        }
        return Exit.OK;
    }

    @Command(name = "rule-sets")
    int ruleSets() {
        Printer printer = shared.reportPrinter("log rule-sets");
        try (LogReader log = open()) {
            RuleHistory.in(log).forEach(printer::print);
        }
        return Exit.OK;
    }

    @Command(name = "diff")
    int diff(@Parameters(arity = "2", paramLabel = "ID") List<String> ids, @Mixin LoggedRulesOption rules) {
        Printer printer = shared.reportPrinter("log diff");
        try (LogReader log = open()) {
            List<LogReader.Loaded> both =
                    ids.stream().map(id -> log.load(find(log, id))).toList();
            for (LogReader.Loaded each : both) {
                if (!each.intact() || !each.header().isDecision()) {
                    throw new BadInputException(each.header().place()
                            + (each.intact()
                                    ? " has no decision; its status is "
                                            + each.header().labels().status()
                                    : " " + RecordHeader.DAMAGED));
                }
            }
            printer.print(new DecisionDiff(
                    log, both.get(0), both.get(1), rules.certifier(shared, log).rules()));
        }
        return Exit.OK;
    }

    @Command(name = "keygen")
    int keygen(@Parameters(paramLabel = "FILE") Path file) {
        shared.reportPrinter("log keygen");
        shared.terminal.remark(
                "wrote " + file + ", for serve --sign-key, and " + KeyFiles.generate(file) + ", for anyone");
        return Exit.OK;
    }

    @Command(name = "replay")
    int replay(@Mixin FilterOptions filters) {
        Printer printer = shared.reportPrinter("log replay");
        Set<Integer> exits = new HashSet<>();
        try (LogReader log = open()) {
            LogSearch search = LogSearch.of(filters.filter(shared));
            Reasoner today = shared.reasoner();
            // Rules that do not compile are one error, not a change to every answer.
            today.catalog().touched().stream().map(LoadedPack::name).forEach(today::rules);
            Replay replay = new Replay(log, today);
            log.forEach(search, record -> {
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
