package dev.ponder.app.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.io.ClassFiles;
import dev.ponder.internal.io.Resources;
import dev.ponder.internal.render.Format;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
        commandListHeading = "%nCommands:%n",
        footerHeading = "%nExamples:%n")
final class PonderCommand {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    final Terminal terminal;
    final List<Path> ruleFolders = new ArrayList<>();
    final List<Path> classPath = new ArrayList<>();

    private @Nullable Reasoner reasoner;
    private @Nullable Certifier certifier;
    private @Nullable Printer printer;
    private @Nullable Format format;

    /** Whether {@code --format} is csv, which is no way to tell a decision, and which few commands have. */
    boolean wantsCsv;

    @Mixin
    private TraceOptions trace;

    @Mixin
    CacheOption cacheOption;

    @Option(names = "--explain", scope = INHERIT, order = 20)
    private boolean explain;

    @Option(names = "--max-states", scope = INHERIT, order = 25, paramLabel = "N")
    private @Nullable Long maxStates;

    @Option(names = "--max-firings", scope = INHERIT, order = 26, paramLabel = "N")
    private @Nullable Long maxFirings;

    @Option(names = "--timeout", scope = INHERIT, order = 27, paramLabel = "SECONDS")
    private @Nullable Duration timeout;

    @Option(names = "--jobs", scope = INHERIT, order = 28, paramLabel = "N")
    private Long jobs = Long.MAX_VALUE;

    @Option(
            names = {"-v", "--verbose"},
            scope = INHERIT,
            order = 30)
    boolean verbose;

    enum Output {
        TEXT,
        JSON,
        DOT,
        HTML,
        CSV
    }

    PonderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** In a field, those after the command would take the place of those before it. */
    @Option(names = "--rules", scope = INHERIT, order = 19, paramLabel = "DIR")
    void addRules(Path folder) {
        ruleFolders.add(folder);
    }

    @Option(names = "--classes", scope = INHERIT, order = 19, paramLabel = "PATH")
    void addClasses(Path path) {
        classPath.add(path);
    }

    @Option(names = "--format", scope = INHERIT, order = 21, paramLabel = "FORMAT")
    void setFormat(Output output) {
        wantsCsv = output == Output.CSV;
        format = wantsCsv ? null : Format.valueOf(output.name());
    }

    @Option(names = "--encoding", scope = INHERIT, order = 21, paramLabel = "NAME")
    void setEncoding(Charset charset) {
        terminal.charset = charset;
    }

    /** Returns the command's batch. A trace tells of one case at a time. */
    Batch batch() {
        Batch batch = new Batch(trace.isWanted() ? 1 : (int) Math.min(jobs, CORES));
        terminal.progress.countCases(batch::handedOver);
        terminal.flusher.start();
        return batch;
    }

    /** Returns whether standard error is to carry a log or a trace, which leave no room for a line of progress. */
    boolean isTalkative() {
        return verbose || trace.goesToStandardError();
    }

    /** Reads the rules. A pack is compiled only when it is first needed, so bad input is refused at once. */
    synchronized Reasoner reasoner() {
        if (reasoner == null) {
            Reasoner plain = load(ruleFolders);
            reasoner = trace.open(terminal, format == Format.JSON)
                    .map(plain::withTrace)
                    .orElse(plain);
        }
        return reasoner;
    }

    /** Returns what checks saved decisions against the rules. Its runs are in no trace. */
    synchronized Certifier certifier() {
        if (certifier == null) {
            certifier = Certifier.of(load(ruleFolders));
        }
        return certifier;
    }

    /** Reads some other rules, to run under the same limits. */
    Reasoner load(List<Path> folders) {
        return Reasoner.of(RuleFolder.read(folders), ClassFiles.read(classPath), cacheOption.cache(), limits())
                .withObserver(terminal.progress.observer());
    }

    Limits limits() {
        return limitsOver(Limits.DEFAULT);
    }

    /** Returns some usual limits, with those that the options set. */
    Limits limitsOver(Limits usual) {
        Limits states = maxStates == null ? usual : usual.withMaxStates(maxStates);
        Limits firings = maxFirings == null ? states : states.withMaxFirings(maxFirings);
        return timeout == null ? firings : firings.withTimeout(timeout);
    }

    /** Returns whether the user asked for more than a command's own plain output. */
    boolean wantsDecisions() {
        return explain || wantsCsv || (format != null && format != Format.TEXT);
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

    Printer printer(Format usual, Printer.Detail detail) {
        if (wantsCsv) {
            throw new BadInputException("only decide and log report print csv; expected another --format");
        }
        printer = new Printer(terminal, format != null ? format : usual, detail);
        return printer;
    }

    /** Ends the output and the trace, whether or not the command succeeded. */
    void finish() throws IOException {
        if (terminal.abandoned) {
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
        public String[] getVersion() {
            return new String[] {
                "ponder " + Resources.text(Version.class, "version.txt").strip()
            };
        }
    }
}
