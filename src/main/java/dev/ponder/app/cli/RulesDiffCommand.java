package dev.ponder.app.cli;

import dev.ponder.app.authoring.Comparison;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "diff")
final class RulesDiffCommand implements Callable<Integer> {
    private static final int MOST_GENERATED = 100_000;

    @ParentCommand
    private RulesCommand rules;

    @Parameters(index = "0", arity = "0..1", paramLabel = "PACK")
    private @Nullable String pack;

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE")
    private @Nullable String file;

    @Option(names = "--against", order = 1, paramLabel = "DIR")
    private List<Path> against = new ArrayList<>();

    @Option(names = "--generate", order = 2, paramLabel = "N")
    private Long generate = 500L;

    @Option(names = "--seed", order = 3, paramLabel = "N")
    private long seed = 1;

    @Option(names = "--show", order = 4, paramLabel = "N")
    private @Nullable Long show;

    @Mixin
    private ProblemOptions input;

    private int exit = Exit.OK;

    @Override
    public Integer call() throws IOException {
        Printer printer = rules.shared.reportPrinter("rules diff");
        Reasoner after = rules.shared.reasoner();
        Reasoner before = rules.shared.load(against);
        if (against.isEmpty() && after.catalog().folders().size() == 1) {
            throw new BadInputException("there is nothing to compare; expected --rules with the edited rules");
        }
        if (generate > MOST_GENERATED) {
            throw new LimitException("--generate is over the limit of " + Words.number(MOST_GENERATED));
        }
        if (input.wantsTable() && file == null) {
            throw new BadInputException("--each has no table to read; expected a PACK and a FILE");
        }
        for (String name : pack == null ? differing(before, after) : List.of(pack)) {
            Comparison comparison = new Comparison(before, after, name);
            if (file == null) {
                List<ProblemText> madeUp = comparison.madeUpProblems(generate.intValue(), seed);
                exit = Math.max(exit, compare(comparison, madeUp.iterator(), printer));
                continue;
            }
            try (InputStream in = rules.shared.terminal.open(file)) {
                input.read(file, in, rules.shared.terminal, after.catalog().pack(name), problems -> {
                    exit = compare(comparison, problems.iterator(), printer);
                });
            }
        }
        return exit;
    }

    /** If none differs, all are compared, so that the output says so. */
    private static List<String> differing(Reasoner before, Reasoner after) {
        List<String> all = Stream.concat(after.packs().stream(), before.packs().stream())
                .distinct()
                .toList();
        List<String> differing = all.stream()
                .filter(name -> !hashOf(before, name).equals(hashOf(after, name)))
                .toList();
        return differing.isEmpty()
                ? after.catalog().touched().stream().map(LoadedPack::name).toList()
                : differing;
    }

    private static String hashOf(Reasoner reasoner, String pack) {
        return reasoner.catalog().has(pack)
                ? reasoner.catalog().pack(pack).source().ref().hash()
                : "";
    }

    private int compare(Comparison comparison, Iterator<ProblemText> problems, Printer printer) {
        long most = show != null ? show : file != null || printer.isJson() ? Long.MAX_VALUE : 3;
        int worst = Exit.OK;
        while (problems.hasNext() && (worst == Exit.OK || file != null)) {
            ProblemText problem = problems.next();
            try {
                Optional<Report> change = comparison.compare(problem);
                change.filter(any -> comparison.changes().changed() <= most).ifPresent(printer::print);
            } catch (PonderException e) {
                worst = Math.max(
                        worst, printer.printError(file == null ? e.at("on the problem " + problem.text()) : e));
            }
        }
        printer.print(comparison.changes());
        if (comparison.changes().changed() > most && !printer.isJson()) {
            printer.printLine("  --show " + comparison.changes().changed() + " prints them all.");
        }
        return Math.max(worst, comparison.changes().changed() > 0 ? Exit.CHECK_FAILED : Exit.OK);
    }
}
