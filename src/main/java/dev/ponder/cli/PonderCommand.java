package dev.ponder.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static picocli.CommandLine.ScopeType.INHERIT;

import dev.ponder.Ponder;
import dev.ponder.batch.Batch;
import dev.ponder.error.BadInputException;
import dev.ponder.limits.Limits;
import dev.ponder.rules.RuleCache;
import dev.ponder.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The top command, and the options that all the others share. */
@Command(
        name = "ponder",
        scope = INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = PonderCommand.Version.class,
        abbreviateSynopsis = true,
        sortOptions = false,
        usageHelpWidth = 100,
        description = "A reasoner on Drools that shows its work.",
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n",
        footer = {
            "  echo 'ABC DEF even' | ponder coins --coins A-G --explain",
            "  ponder pour 8 5 3",
            "  ponder decide coins problems.jsonl",
            "  ponder judge poj1013 cases.txt",
            "  ponder explain decision.json --why-not L:heavy",
            "  ponder verify decisions.jsonl",
            "  ponder rules check --rules mine",
            "  ponder serve --rules mine",
            "",
            "Exit codes: 0 decided or the check held, 1 a check failed, 2 bad usage, input or rules,",
            "3 a limit was reached, 4 only traced."
        })
final class PonderCommand {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    private final Terminal terminal;
    private final List<Path> ruleFolders = new ArrayList<>();
    private Function<Limits, Limits> limitsGiven = Function.identity();
    private int jobs = CORES;
    private @Nullable Ponder ponder;
    private @Nullable Printer printer;

    @Mixin
    private TraceOptions trace;

    @Mixin
    private CacheOption cache;

    @Option(names = "--explain", scope = INHERIT, order = 20, description = "Show the steps behind the answer.")
    private boolean explain;

    @Option(
            names = "--format",
            scope = INHERIT,
            order = 21,
            paramLabel = "FORMAT",
            description = "text, json, dot (Graphviz) or html.")
    private @Nullable Format format;

    @Option(
            names = {"-v", "--verbose"},
            scope = INHERIT,
            order = 30,
            description = "Log to standard error, with stack traces.")
    private boolean verbose;

    PonderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Option(
            names = "--rules",
            scope = INHERIT,
            order = 19,
            paramLabel = "DIR",
            description = "Lay a folder of DRL over the shipped rules. Repeatable.")
    void addRules(Path folder) {
        ruleFolders.add(folder);
    }

    @Option(
            names = "--encoding",
            scope = INHERIT,
            order = 21,
            paramLabel = "NAME",
            converter = Converters.CharacterSet.class,
            description = "What the input is in, such as windows-1251 (default UTF-8, or what its mark says).")
    void setEncoding(Charset charset) {
        terminal.expect(charset);
    }

    @Option(
            names = "--max-states",
            scope = INHERIT,
            order = 25,
            paramLabel = "N",
            converter = Converters.Limit.class,
            description = "Stop a search after N states (default 5,000,000; in serve 200,000).")
    void setMaxStates(long states) {
        limitsGiven = limitsGiven.andThen(limits -> limits.withMaxStates(states));
    }

    @Option(
            names = "--max-firings",
            scope = INHERIT,
            order = 26,
            paramLabel = "N",
            converter = Converters.Limit.class,
            description = "Stop after N rule firings (by default it grows with the problem).")
    void setMaxFirings(long firings) {
        limitsGiven = limitsGiven.andThen(limits -> limits.withMaxFirings(firings));
    }

    @Option(
            names = "--timeout",
            scope = INHERIT,
            order = 27,
            paramLabel = "SECONDS",
            converter = Converters.Seconds.class,
            description = "Stop a problem after this long (default 60; in serve 5).")
    void setTimeout(Duration timeout) {
        limitsGiven = limitsGiven.andThen(limits -> limits.withTimeout(timeout));
    }

    @Option(
            names = "--jobs",
            scope = INHERIT,
            order = 28,
            paramLabel = "N",
            converter = Converters.Limit.class,
            description = "Work on at most N cases of a batch at once (default: one a core).")
    void setJobs(long most) {
        jobs = (int) Math.min(most, CORES);
    }

    /** Returns the command's batch. A trace tells of one case at a time. */
    Batch batch() {
        Batch batch = new Batch(trace.isWanted() ? 1 : jobs);
        terminal.progress().countCases(batch::handedOver);
        terminal.flusher().start();
        return batch;
    }

    /** Returns whether standard error is to carry a log or a trace, which leave no room for a line of progress. */
    boolean isTalkative() {
        return verbose || trace.goesToStandardError();
    }

    Terminal terminal() {
        return terminal;
    }

    boolean isVerbose() {
        return verbose;
    }

    /** Reads the rules. A pack is compiled only when it is first needed, so bad input is refused at once. */
    synchronized Ponder ponder() {
        if (ponder == null) {
            Ponder plain = load(ruleFolders);
            ponder = trace.open(terminal, format == Format.JSON)
                    .map(plain::withTrace)
                    .orElse(plain);
        }
        return ponder;
    }

    /** Reads some other rules, to run under the same limits. */
    Ponder load(List<Path> folders) {
        return Ponder.builder()
                .limits(limits())
                .compiledRules(cache())
                .rules(folders)
                .lazily()
                .build()
                .withSupervisor(terminal.progress().supervisor());
    }

    RuleCache cache() {
        return cache.cache();
    }

    Limits limits() {
        return limitsOver(Limits.DEFAULT);
    }

    /** Returns some usual limits, with those that the options set. */
    Limits limitsOver(Limits usual) {
        return limitsGiven.apply(usual);
    }

    List<Path> ruleFolders() {
        return List.copyOf(ruleFolders);
    }

    /** Returns whether the user asked for more than a command's own plain output. */
    boolean wantsDecisions() {
        return explain || (format != null && format != Format.TEXT);
    }

    /** Returns a printer for the format asked for: text with {@code --explain}, and otherwise the usual one. */
    Printer printer(Format usual) {
        return printer(explain ? Format.TEXT : usual, explain ? Printer.Detail.STEPS : Printer.Detail.ANSWER);
    }

    /** Returns a printer for a command whose output is not a decision, and so cannot be drawn. */
    Printer reportPrinter(String command) {
        if (format != null && format != Format.TEXT && format != Format.JSON) {
            throw new BadInputException(
                    command + " cannot print " + Words.label(format) + "; expected --format text or json");
        }
        return printer(Format.TEXT);
    }

    Printer explanationPrinter() {
        return printer(Format.TEXT, Printer.Detail.EXPLANATION);
    }

    private Printer printer(Format usual, Printer.Detail detail) {
        printer = new Printer(terminal, format != null ? format : usual, detail);
        return printer;
    }

    /** Ends the output and the trace, whether or not the command succeeded. */
    void finish() throws IOException {
        if (terminal.isAbandoned()) {
            return;
        }
        if (printer != null) {
            printer.finish();
        }
        terminal.flush();
        trace.close();
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            try (InputStream in = Objects.requireNonNull(Version.class.getResourceAsStream("version.txt"))) {
                return new String[] {"ponder " + new String(in.readAllBytes(), UTF_8).strip()};
            }
        }
    }
}
