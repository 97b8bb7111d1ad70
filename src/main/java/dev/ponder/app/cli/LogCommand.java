package dev.ponder.app.cli;

import dev.ponder.app.authoring.RulesExport;
import dev.ponder.app.store.DecisionLog;
import dev.ponder.app.store.LogAudit;
import dev.ponder.app.store.LogFilter;
import dev.ponder.app.store.RecordHeader;
import dev.ponder.app.store.Replay;
import dev.ponder.app.store.RuleTexts;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.explain.Explanation;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.render.Format;
import dev.ponder.internal.text.Sha256;
import dev.ponder.internal.text.Words;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "log")
final class LogCommand {
    private static final int PAGE = 500;
    private static final int KEPT_RULE_SETS = 16;

    @ParentCommand
    private PonderCommand shared;

    @Mixin
    private LogOption option;

    private DecisionLog open() {
        return DecisionLog.open(option.location);
    }

    @Command(name = "list")
    int list(
            @Mixin FilterOptions filters,
            @Option(names = "--limit", order = 5, paramLabel = "N", defaultValue = "50") Long limit) {
        Printer printer = shared.reportPrinter("log list");
        LogFilter filter = filters.filter();
        long listed = 0;
        try (DecisionLog log = open()) {
            for (List<RecordHeader> page = log.before(Long.MAX_VALUE, filter, PAGE);
                    !page.isEmpty();
                    page = log.before(page.get(page.size() - 1).number(), filter, PAGE)) {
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
                Locale.ROOT, "%6d  %s  %-7s  %s", record.number(), stamp, labels.pack(), labels.headline()));
    }

    @Command(name = "show")
    int show(@Parameters(paramLabel = "ID") String id) {
        Printer printer = shared.printer(Format.JSON);
        try (DecisionLog log = open()) {
            Optional<RecordHeader> found =
                    id.matches("\\d{1,18}") ? log.withNumber(Long.parseLong(id)) : log.withId(id);
            String missing = log.name() + ": there is no decision " + Words.quote(id)
                    + "; expected an id or a number that ponder log list shows";
            return print(log, found.orElseThrow(() -> new BadInputException(missing)), printer);
        }
    }

    @Command(name = "export")
    int export(@Mixin FilterOptions filters) {
        Printer printer = shared.printer(Format.JSON);
        Set<Integer> exits = new HashSet<>();
        try (DecisionLog log = open()) {
            log.forEach(filters.filter(), record -> exits.add(print(log, record, printer)));
        }
        return Exit.gravest(exits);
    }

    /** A damaged record is never explained, but its JSON is printed, since that may be all that is left of it. */
    private int print(DecisionLog log, RecordHeader record, Printer printer) {
        String decision = log.decisionOf(record);
        boolean intact = record.isIntactWith(decision);
        if (!intact) {
            shared.terminal.remark(record.place() + " " + RecordHeader.DAMAGED);
        }
        if (printer.isJson()) {
            printer.printLine(record.document(decision));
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
        try (DecisionLog log = open()) {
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
            printer.print(RulesExport.write(rules.files(), folder));
        }
        return Exit.OK;
    }

    @Command(name = "verify")
    int verify(
            @Option(names = "--head", order = 1, paramLabel = "HASH") @Nullable String head,
            @Option(names = "--run-logged-rules", order = 2) boolean runLogged) {
        Printer printer = shared.reportPrinter("log verify");
        String known = head == null ? null : whole(head);
        try (DecisionLog log = open()) {
            LogAudit audit =
                    new LogAudit(log, runLogged ? withLoggedRules(log) : shared.certifier(), known, printer::print);
            printer.print(audit);
            return audit.failed() ? Exit.CHECK_FAILED : audit.metALimit() ? Exit.LIMIT : Exit.OK;
        }
    }

    /** A log is in the order of time, so only the last few rule sets are kept compiled. */
    private Certifier withLoggedRules(DecisionLog log) {
        Reasoner given = shared.load(shared.ruleFolders);
        Map<String, Optional<Reasoner>> logged = new HashMap<>();
        return new Certifier(
                decision -> given.thatMade(decision).or(() -> {
                    if (logged.size() > KEPT_RULE_SETS) {
                        logged.clear();
                    }
                    return logged.computeIfAbsent(
                                    decision.rules().hash(),
                                    hash -> log.rules(hash)
                                            .map(texts -> given.withCatalog(given.catalog()
                                                    .withInstead(
                                                            List.of(RuleFolder.of(texts.files())),
                                                            given.catalog().classes()))))
                            .flatMap(rules -> rules.thatMade(decision));
                }),
                shared.limits());
    }

    private static String whole(String hash) {
        String digits = hash.strip().toLowerCase(Locale.ROOT).replaceFirst("^(head )?(sha256:)?", "");
        if (!digits.matches("[0-9a-f]{64}")) {
            throw new BadInputException("--head is " + Words.quote(hash) + "; expected sha256: and 64 hex digits");
        }
        return Sha256.PREFIX + digits;
    }

    @Command(name = "replay")
    int replay(@Mixin FilterOptions filters) {
        Printer printer = shared.reportPrinter("log replay");
        Set<Integer> exits = new HashSet<>();
        try (DecisionLog log = open()) {
            Reasoner today = shared.reasoner();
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
