package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.spi.ContextAwareBase;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOP_FallbackServiceProvider;

/**
 * Sets Logback up in code, because a logback.xml in the library would take over the logs of programs that
 * embed it. Only {@code ponder.jar} registers this as a configurator.
 */
public final class Logging extends ContextAwareBase implements Configurator {
    private static final String TIME = "HH:mm:ss.SSS";
    private static final String OWN_SET_UP = "logback.configurationFile";

    private static boolean ownProcess;

    /** For a program with {@code ponder.jar} on its class path, where Logback would send all to standard output. */
    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        if (System.getProperty(OWN_SET_UP) != null || Logging.class.getResource("/logback.xml") != null) {
            return ExecutionStatus.INVOKE_NEXT_IF_ANY;
        }
        Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(Level.WARN);
        root.addAppender(standardError(loggers, TIME));
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** Says that no other program shares this JVM, and so that a silent command may leave Logback out altogether. */
    static void ownsTheProcess() {
        ownProcess = true;
    }

    /** For the command line: silent, unless asked. */
    static void forCommand(boolean verbose) {
        if (ownProcess && !verbose && System.getProperty(OWN_SET_UP) == null) {
            System.setProperty("slf4j.provider", NOP_FallbackServiceProvider.class.getName());
            System.setProperty("slf4j.internal.verbosity", "warn");
        } else {
            setUp(verbose, Level.OFF, TIME);
        }
    }

    /** For the service: what an operator should know, with dates, unless the operator has a set-up of their own. */
    static void forService(boolean verbose) {
        setUp(verbose, Level.INFO, "yyyy-MM-dd'T'" + TIME + "XXX");
    }

    private static void setUp(boolean verbose, Level usual, String time) {
        if (System.getProperty(OWN_SET_UP) != null
                || !(LoggerFactory.getILoggerFactory() instanceof LoggerContext context)) {
            return;
        }
        context.reset();
        Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        root.setLevel(verbose ? Level.INFO : Level.OFF);
        context.getLogger("dev.ponder").setLevel(verbose ? Level.DEBUG : usual);
        if (verbose || !usual.equals(Level.OFF)) {
            root.addAppender(standardError(context, time));
        }
    }

    private static ConsoleAppender<ILoggingEvent> standardError(LoggerContext context, String time) {
        PatternLayoutEncoder encoder = new PatternLayoutEncoder();
        encoder.setContext(context);
        encoder.setCharset(UTF_8);
        encoder.setPattern("%d{" + time + "} %-5level %logger{0}: %msg%n");
        encoder.start();
        ConsoleAppender<ILoggingEvent> appender = new ConsoleAppender<>();
        appender.setContext(context);
        appender.setTarget("System.err");
        appender.setEncoder(encoder);
        appender.start();
        return appender;
    }
}
