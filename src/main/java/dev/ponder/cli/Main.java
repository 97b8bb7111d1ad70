package dev.ponder.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.coins.Fake;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.limits.Budget;
import dev.ponder.log.LogException;
import dev.ponder.text.Words;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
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
            LogCommand.class);

    private static final int LONGEST_USAGE_ERROR = 400;

    private Main() {}

    public static void main(String[] args) {
        // So that a user's rule that formats a number gives the same bytes on every machine.
        Locale.setDefault(Locale.ROOT);
        Logging.ownsTheProcess();
        OutputStream results = new FileOutputStream(FileDescriptor.out);
        // System.err would hide that its reader has gone.
        OutputStream remarks = new FileOutputStream(FileDescriptor.err);
        boolean watched = Screen.shows(Screen.ERR);
        Progress progress = new Progress(watched ? System.err : null, System::nanoTime);
        if (watched) {
            remarks = progress.sharedWith(remarks);
            System.setErr(new PrintStream(remarks, true, UTF_8));
            results = Screen.shows(Screen.OUT) || Screen.outputIsPiped() ? progress.sharedWith(results) : results;
        }
        // Standard output carries results only, even if a user's rule prints.
        System.setOut(System.err);
        byte[] lastWords = "ponder: stopped at a memory limit of the JVM (JAVA_OPTS)\n".getBytes(UTF_8);
        // This loads the JVM's code for exiting, while there is still memory to load it into.
        Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
        try {
            System.exit(run(Arguments.mended(args), new Terminal(System.in, results, remarks, progress)));
        } catch (OutOfMemoryError evenToReportIt) {
            System.err.write(lastWords, 0, lastWords.length);
            System.exit(Exit.LIMIT);
        }
    }

    /** Runs one command on the given streams, and returns its exit code. */
    public static int run(String[] args, InputStream in, OutputStream out, OutputStream err) {
        return run(args, new Terminal(in, out, err, new Progress(null, System::nanoTime)));
    }

    private static int run(String[] args, Terminal terminal) {
        PonderCommand shared = new PonderCommand(terminal);
        CommandLine line = withCommands(new CommandLine(shared), args)
                .setOut(new PrintWriter(terminal.out()))
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .registerConverter(Format.class, Converters.choiceOf(Format.class))
                .registerConverter(TraceOutput.Style.class, Converters.choiceOf(TraceOutput.Style.class))
                .registerConverter(PourCommand.Minimize.class, Converters.choiceOf(PourCommand.Minimize.class))
                .registerConverter(Fake.class, Converters.choiceOf(Fake.class))
                .setParameterExceptionHandler((e, arguments) -> badUsage(e, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> failed(e, terminal))
                .setExecutionStrategy(parsed -> {
                    if (!parsed.hasSubcommand()
                            || !(parsed.subcommand().commandSpec().userObject() instanceof ServeCommand)) {
                        Logging.forCommand(shared.isVerbose());
                        if (!shared.isTalkative()) {
                            terminal.progress().start();
                        }
                    }
                    terminal.showStackTraces(shared.isVerbose());
                    return new CommandLine.RunLast().execute(parsed);
                });
        try {
            int exit = line.execute(args);
            shared.finish();
            return exit;
        } catch (OutOfMemoryError e) {
            return failed(Budget.outOfMemory(e), terminal);
        } catch (StackOverflowError e) {
            return failed(
                    new LimitException("stopped at the limit of the JVM's stack (JAVA_OPTS=-Xss...)", e), terminal);
        } catch (IOException | UncheckedIOException e) {
            return failed(e, terminal);
        } finally {
            terminal.flusher().close();
            terminal.progress().close();
        }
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
        terminal.err().println("ponder: " + Words.shorten(String.valueOf(e.getMessage()), LONGEST_USAGE_ERROR));
        if (!e.getCommandLine().getSubcommands().isEmpty() && !(e instanceof UnmatchedArgumentException)) {
            e.getCommandLine().usage(terminal.err());
            return Exit.BAD_INPUT_OR_RULES;
        }
        UnmatchedArgumentException.printSuggestions(e, terminal.err());
        terminal.err().println("See '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return Exit.BAD_INPUT_OR_RULES;
    }

    private static int failed(Exception failure, Terminal terminal) {
        Throwable cause = failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
        if (cause instanceof IOException) {
            // A reader such as head that has seen enough is no cause for complaint.
            if (!String.valueOf(cause.getMessage()).contains("Broken pipe")) {
                terminal.complain("the output cannot be written: " + cause.getMessage(), failure);
            }
            terminal.abandonOutput();
            return Exit.BAD_INPUT_OR_RULES;
        }
        try {
            terminal.flush();
        } catch (UncheckedIOException e) {
            terminal.abandonOutput();
        }
        if (failure instanceof PonderException known) {
            return terminal.report(known);
        }
        if (failure instanceof LogException) {
            terminal.complain(String.valueOf(failure.getMessage()), failure);
            return Exit.BAD_INPUT_OR_RULES;
        }
        OutOfMemoryError noMemory = Budget.wantOfMemory(failure);
        if (noMemory != null) {
            return terminal.report(Budget.outOfMemory(noMemory));
        }
        terminal.complain("internal error: " + failure + "; -v shows where", failure);
        return Exit.BAD_INPUT_OR_RULES;
    }
}
