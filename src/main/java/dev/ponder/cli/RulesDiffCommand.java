package dev.ponder.cli;

import dev.ponder.LoadedPack;
import dev.ponder.Ponder;
import dev.ponder.authoring.Comparison;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.json.ProblemBatch;
import dev.ponder.json.ProblemText;
import dev.ponder.json.Report;
import dev.ponder.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "diff",
        description = {
            "Show which answers the --rules change, and the rule that is responsible.",
            "It exits with 1 if any answer changed.",
            ""
        },
        footer = {
            "  ponder rules diff --rules mine",
            "  ponder rules diff pouring problems.jsonl --rules new --against old"
        })
final class RulesDiffCommand implements Callable<Integer> {
    private static final int MOST_GENERATED = 100_000;

    @ParentCommand
    private RulesCommand rules;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "PACK",
            description = "The pack (default: each whose rules differ).")
    private @Nullable String pack;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "JSON problems, or - for standard input (default: generated ones, and the cases').")
    private @Nullable String file;

    @Option(
            names = "--against",
            order = 1,
            paramLabel = "DIR",
            description = "The rules before the edit (default: the shipped ones). Repeatable.")
    private List<Path> against = new ArrayList<>();

    @Option(
            names = "--generate",
            order = 2,
            paramLabel = "N",
            converter = Converters.Limit.class,
            description = "How many problems to generate (default 500).")
    private long generate = 500;

    @Option(names = "--seed", order = 3, paramLabel = "N", description = "Which problems to generate (default 1).")
    private long seed = 1;

    @Option(
            names = "--show",
            order = 4,
            paramLabel = "N",
            converter = Converters.Limit.class,
            description = "How many changes to print (default: all of a FILE's or in JSON, otherwise 3).")
    private @Nullable Long show;

    @Override
    public Integer call() throws IOException {
        Printer printer = rules.shared().reportPrinter("rules diff");
        Ponder after = rules.shared().ponder();
        Ponder before = rules.shared().load(against);
        if (against.isEmpty() && after.catalog().folders().size() == 1) {
            throw new BadInputException("there is nothing to compare; expected --rules with the edited rules");
        }
        if (generate > MOST_GENERATED) {
            throw new LimitException("--generate is over the limit of " + Words.number(MOST_GENERATED));
        }
        int exit = Exit.OK;
        for (String name : pack == null ? differing(before, after) : List.of(pack)) {
            Comparison comparison = new Comparison(before, after, name);
            if (file == null) {
                exit = Math.max(
                        exit,
                        compare(
                                comparison,
                                comparison.madeUpProblems((int) generate, seed).iterator(),
                                printer));
                continue;
            }
            try (InputStream in = rules.shared().terminal().open(file)) {
                ProblemBatch batch = new ProblemBatch(rules.shared().terminal().lines(file, in));
                exit = compare(
                        comparison,
                        Stream.generate(batch::next).takeWhile(Objects::nonNull).iterator(),
                        printer);
            }
        }
        return exit;
    }

    /** If none differs, all are compared, so that the output says so. */
    private static List<String> differing(Ponder before, Ponder after) {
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

    private static String hashOf(Ponder ponder, String pack) {
        return ponder.catalog().has(pack)
                ? ponder.catalog().pack(pack).source().ref().hash()
                : "";
    }

    private int compare(Comparison comparison, Iterator<ProblemText> problems, Printer printer) {
        long most = show != null ? show : file != null || printer.isJson() ? Long.MAX_VALUE : 3;
        int exit = Exit.OK;
        while (problems.hasNext() && (exit == Exit.OK || file != null)) {
            ProblemText problem = problems.next();
            try {
                Optional<Report> change = comparison.compare(problem);
                change.filter(any -> comparison.changes().changed() <= most).ifPresent(printer::print);
            } catch (PonderException e) {
                exit = Math.max(exit, printer.printError(file == null ? e.at("on the problem " + problem.text()) : e));
            }
        }
        printer.print(comparison.changes());
        if (comparison.changes().changed() > most && !printer.isJson()) {
            printer.printLine("  --show " + comparison.changes().changed() + " prints them all.");
        }
        return Math.max(exit, comparison.changes().changed() > 0 ? Exit.CHECK_FAILED : Exit.OK);
    }
}
