package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.io.Resources;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line's entry point. It turns every failure into one message and an exit code. */
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            CoinsCommand.class,
            PourCommand.class,
            DecideCommand.class,
            JudgeCommand.class,
            ExplainCommand.class,
            VerifyCommand.class,
            RulesCommand.class,
            SchemeCommand.class,
            ServeCommand.class,
            LogCommand.class,
            CallersCommand.class);

    private static final int LONGEST_USAGE_ERROR = 400;

    private Main() {}

    public static void main(String[] args) {
        // So that a user's rule that formats a number gives the same bytes on every machine.
        Locale.setDefault(Locale.ROOT);
        Logging.ownsTheProcess();
        OutputStream results = new FileOutputStream(FileDescriptor.out);
        // System.err would hide that its reader has gone.
        OutputStream remarks = new FileOutputStream(FileDescriptor.err);
        boolean watched = Terminals.shows(Terminals.ERR);
        Progress progress = new Progress(watched ? System.err : null, System::nanoTime);
        if (watched) {
            remarks = progress.sharedWith(remarks);
            System.setErr(new PrintStream(remarks, true, UTF_8));
            results = Terminals.shows(Terminals.OUT) || Terminals.outputIsPiped()
                    ? progress.sharedWith(results)
                    : results;
        }
        // Standard output carries results only, even if a user's rule prints.
        System.setOut(System.err);
        Terminal terminal = new Terminal(System.in, results, remarks, progress);
        FullHeap.exitAfter(() -> run(args, terminal));
    }

    /** Runs one command on the given streams, and returns its exit code. */
    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        return run(args, new Terminal(in, out, err, new Progress(null, System::nanoTime)));
    }

    private static int run(String[] args, Terminal terminal) {
        PonderCommand shared = new PonderCommand(terminal);
        CommandLine line = Converters.addTo(withCommands(new CommandLine(shared), args))
                .setResourceBundle(Uncheck.get(() ->
                        new PropertyResourceBundle(new StringReader(Resources.text(Main.class, "help.properties")))))
                .setOut(new PrintWriter(terminal.out))
                .setErr(terminal.err)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((e, arguments) -> badUsage(e, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, terminal))
                .setExecutionStrategy(parsed -> {
                    if (!parsed.hasSubcommand()
                            || !(parsed.subcommand().commandSpec().userObject() instanceof ServeCommand)) {
                        Logging.forCommand(shared.verbose);
                        if (!shared.isTalkative()) {
                            terminal.progress.start();
                        }
                    }
                    terminal.showsStackTraces = shared.verbose;
                    return new CommandLine.RunLast().execute(parsed);
                });
        try {
            requireDecoded(args);
            int exit = line.execute(
                    List.of(args).contains("serve")
                            ? ServeEnvironment.addTo(
                                    args,
                                    Converters.addTo(withCommands(new CommandLine(new PonderCommand(terminal)), args))
                                            .setExpandAtFiles(false)
                                            .setOverwrittenOptionsAllowed(true),
                                    System.getenv())
                            : args);
            shared.finish();
            return exit;
        } catch (IOException | RuntimeException | VirtualMachineError e) {
            return failed(e, terminal);
        } finally {
            terminal.flusher.close();
            terminal.progress.close();
        }
    }

    /** The JVM decodes arguments by the locale, which in many containers is ASCII. */
    private static void requireDecoded(String[] args) {
        Stream.of(args).filter(arg -> arg.contains("\ufffd")).findFirst().ifPresent(arg -> {
            throw new BadInputException("the argument " + Words.quote(arg)
                    + " is not text in this locale; expected one such as LC_ALL=C.UTF-8, which ./ponder sets");
        });
    }

    /** Reading a command's annotations is slow, so when the first argument names one, the others are left out. */
    private static CommandLine withCommands(CommandLine line, String[] args) {
        COMMANDS.stream()
                .filter(command -> args.length > 0
                        && command.getSimpleName().toLowerCase(Locale.ROOT).equals(args[0] + "command"))
                .findFirst()
                .map(List::<Class<?>>of)
                .orElse(COMMANDS)
                .forEach(line::addSubcommand);
        return line;
    }

    private static int badUsage(ParameterException e, Terminal terminal) {
        terminal.err.println("ponder: " + Words.shorten(String.valueOf(e.getMessage()), LONGEST_USAGE_ERROR));
        if (!e.getCommandLine().getSubcommands().isEmpty() && !(e instanceof UnmatchedArgumentException)) {
            e.getCommandLine().usage(terminal.err);
            return Exit.BAD_INPUT_OR_RULES;
        }
        UnmatchedArgumentException.printSuggestions(e, terminal.err);
        terminal.err.println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return Exit.BAD_INPUT_OR_RULES;
    }

    private static int failed(Throwable failure, Terminal terminal) {
        Throwable cause = failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
        if (cause instanceof IOException) {
            // A reader such as head that has seen enough is no cause for complaint.
            if (!String.valueOf(cause.getMessage()).contains("Broken pipe")) {
                terminal.complain("the output cannot be written: " + cause.getMessage(), failure);
            }
            terminal.abandoned = true;
            return Exit.BAD_INPUT_OR_RULES;
        }
        try {
            terminal.flush();
        } catch (UncheckedIOException e) {
            terminal.abandoned = true;
        }
        if (failure instanceof PonderException known) {
            return terminal.report(known);
        }
        if (failure instanceof LogException) {
            terminal.complain(String.valueOf(failure.getMessage()), failure);
            return Exit.BAD_INPUT_OR_RULES;
        }
        Optional<LimitException> limit = FullHeap.limitIn(failure);
        if (limit.isPresent()) {
            return terminal.report(limit.get());
        }
        terminal.complain("internal error: " + failure + "; -v shows where", failure);
        return Exit.BAD_INPUT_OR_RULES;
    }
}
