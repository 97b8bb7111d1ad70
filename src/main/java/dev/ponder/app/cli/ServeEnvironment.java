package dev.ponder.app.cli;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Lets each option of {@code serve} come from a variable, as {@code --sign-key} from {@code PONDER_SIGN_KEY}. The command line wins. */
final class ServeEnvironment {
    private static final List<String> FOLDERS = List.of("--rules", "--classes");

    private ServeEnvironment() {}

    /** Returns the arguments with those options after them. It parses with a command line that is then of no more use. */
    static String[] addTo(String[] args, CommandLine spare, Map<String, String> environment) {
        ParseResult top;
        try {
            top = spare.parseArgs(args);
        } catch (CommandLine.ParameterException toldLater) {
            return args;
        }
        if (!top.hasSubcommand() || !(top.subcommand().commandSpec().userObject() instanceof ServeCommand)) {
            return args;
        }
        List<String> all = new ArrayList<>(List.of(args));
        for (OptionSpec option : top.subcommand().commandSpec().options()) {
            String name = option.longestName();
            String variable = "PONDER" + name.substring(1).replace('-', '_').toUpperCase(Locale.ROOT);
            String value = environment.getOrDefault(variable, "");
            // Kubernetes sets PONDER_PORT to a tcp:// address, for a service named ponder.
            if (value.isEmpty()
                    || value.startsWith("tcp://")
                    || option.usageHelp()
                    || option.versionHelp()
                    || ServeCommand.POINTLESS.contains(name)
                    || top.hasMatchedOption(name)
                    || top.subcommand().hasMatchedOption(name)) {
                continue;
            }
            if (option.arity().max() > 0) {
                (FOLDERS.contains(name)
                                ? Stream.of(value.split(File.pathSeparator, -1)).filter(each -> !each.isEmpty())
                                : Stream.of(value))
                        .forEach(each -> all.add(name + "=" + each));
            } else if (value.matches("(?i)true|yes|1")) {
                all.add(name);
            } else if (!value.matches("(?i)false|no|0")) {
                throw new BadInputException(variable + " is " + Words.quote(value) + "; expected true or false");
            }
        }
        return all.toArray(String[]::new);
    }
}
