package dev.ponder.cli;

import dev.ponder.authoring.Export;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.explain.Explanation;
import dev.ponder.log.DecisionLog;
import dev.ponder.log.Heading;
import dev.ponder.log.LogFilter;
import dev.ponder.log.RuleTexts;
import dev.ponder.text.Sha256;
import dev.ponder.text.Words;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "log",
        description = {"Read, check and replay the log that ponder serve writes. None of these changes it.", ""},
        footer = {
            "  ponder log list --pack coins --since 2026-12-25",
            "  ponder log show 17 --explain",
            "  ponder log export | ponder verify",
            "  ponder log verify",
            "  ponder log replay --rules mine"
        },
        subcommands = {LogVerifyCommand.class, LogReplayCommand.class})
final class LogCommand {
    private static final int PAGE = 500;

    @ParentCommand
    private PonderCommand shared;

    @Mixin
    private LogOption option;

    PonderCommand shared() {
        return shared;
    }

    DecisionLog open() {
        return DecisionLog.open(option.location());
    }

    @Command(
            name = "list",
            description = "List decisions, newest first.",
            footer = {"  ponder log list --status contradiction", "  ponder log list --limit 1000 --format json"})
    int list(
            @Mixin FilterOptions filters,
            @Option(
                            names = "--limit",
                            order = 5,
                            paramLabel = "N",
                            defaultValue = "50",
                            converter = Converters.Limit.class,
                            description = "How many at most (default 50).")
                    long limit) {
        Printer printer = shared.reportPrinter("log list");
        LogFilter filter = filters.filter();
        long listed = 0;
        try (DecisionLog log = open()) {
            for (List<Heading> page = log.before(Long.MAX_VALUE, filter, PAGE);
                    !page.isEmpty();
                    page = log.before(page.get(page.size() - 1).number(), filter, PAGE)) {
                for (Heading record : page) {
                    if (listed++ == limit) {
                        shared.terminal().remark("there are older ones; --limit lists more");
                        return Exit.OK;
                    }
                    printer.printLine(printer.isJson() ? record.toJson().toString() : line(record));
                }
            }
        }
        if (listed == 0) {
            shared.terminal().remark(filter.equals(LogFilter.ALL) ? "the log is empty" : "no decision matches");
        }
        return Exit.OK;
    }

    private static String line(Heading record) {
        return Words.printable(String.format(
                Locale.ROOT,
                "%6d  %s  %s  %-7s  %s",
                record.number(),
                record.time(),
                record.id(),
                record.labels().pack(),
                record.labels().headline()));
    }

    @Command(
            name = "show",
            description = "Print one decision as the service gave it, or explain it.",
            footer = {"  ponder log show 17 --explain", "  ponder log show 17 | ponder explain --why-not L"})
    int show(@Parameters(paramLabel = "ID", description = "Its id, or its number in the log.") String id) {
        Printer printer = shared.printer(Format.JSON);
        try (DecisionLog log = open()) {
            Optional<Heading> found = id.matches("\\d{1,18}") ? log.withNumber(Long.parseLong(id)) : log.withId(id);
            return print(
                    log,
                    found.orElseThrow(() -> new BadInputException(log.name() + ": there is no decision "
                            + Words.quote(id) + "; expected an id or a number that ponder log list shows")),
                    printer);
        }
    }

    @Command(
            name = "export",
            description = "Print decisions, oldest first, one a line, as explain and verify read them.",
            footer = "  ponder log export --since 2026-12-25 > decisions.jsonl")
    int export(@Mixin FilterOptions filters) {
        Printer printer = shared.printer(Format.JSON);
        Set<Integer> exits = new HashSet<>();
        try (DecisionLog log = open()) {
            log.forEach(filters.filter(), record -> exits.add(print(log, record, printer)));
        }
        return Exit.gravest(exits);
    }

    /** A damaged record is never explained, but its JSON is printed, since that may be all that is left of it. */
    private int print(DecisionLog log, Heading record, Printer printer) {
        String decision = log.decisionOf(record);
        boolean intact = record.isIntactWith(decision);
        if (!intact) {
            shared.terminal().remark(record.place() + " " + Heading.DAMAGED);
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

    @Command(
            name = "rules",
            description = {
                "Write out the rules that made a decision.",
                "They are code: read them before you pass them as --rules."
            },
            footer = "  ponder log rules sha256:a0b19007 then")
    int rules(
            @Parameters(index = "0", paramLabel = "HASH", description = "A decision's rules.hash, or the start of it.")
                    String hash,
            @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder.") Path folder) {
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
            printer.print(Export.write(rules.files(), folder));
        }
        return Exit.OK;
    }
}
