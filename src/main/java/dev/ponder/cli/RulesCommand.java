package dev.ponder.cli;

import dev.ponder.Catalog;
import dev.ponder.LoadedPack;
import dev.ponder.authoring.CaseRun;
import dev.ponder.authoring.Excerpt;
import dev.ponder.authoring.Export;
import dev.ponder.authoring.JUnitXml;
import dev.ponder.authoring.Listing;
import dev.ponder.json.Report;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "rules",
        description = {
            "List, show, export, check, test and compare rules.",
            "DRL is code: it runs with this program's rights.",
            ""
        },
        footer = {
            "  ponder rules list coins",
            "  ponder rules export mine",
            "  ponder rules check --rules mine",
            "  ponder rules test --rules mine",
            "  ponder rules diff --rules mine"
        },
        subcommands = {RulesCheckCommand.class, RulesDiffCommand.class})
final class RulesCommand {
    static final String TOUCHED = "The packs (default: those that --rules has files for, or else all).";

    @ParentCommand
    private PonderCommand shared;

    PonderCommand shared() {
        return shared;
    }

    /** Returns the packs with these names or, for none, those that the user is working on. */
    List<LoadedPack<?, ?>> packs(@Nullable List<String> names) {
        Catalog catalog = shared.ponder().catalog();
        return names == null
                ? catalog.touched()
                : names.stream().<LoadedPack<?, ?>>map(catalog::pack).toList();
    }

    @Command(
            name = "list",
            description = "List each pack's rules, what they replace, and its types of fact.",
            footer = {"  ponder rules list", "  ponder rules list coins --rules mine --format json"})
    int list(
            @Parameters(arity = "0..*", paramLabel = "PACK", description = "The packs (default: all).") @Nullable
                    List<String> names) {
        List<LoadedPack<?, ?>> packs = names == null ? shared.ponder().catalog().packs() : packs(names);
        printApart("rules list", packs.stream().map(Listing::new).toList());
        return Exit.OK;
    }

    @Command(
            name = "show",
            description = "Print a rule's DRL.",
            footer = {"  ponder rules show coins/marks.drl:17", "  ponder rules show 'Fill a vessel from the tap'"})
    int show(
            @Parameters(arity = "1..*", paramLabel = "RULE", description = "Its name, or FILE:LINE.")
                    List<String> words) {
        printApart("rules show", Excerpt.find(shared.ponder().catalog(), String.join(" ", words)));
        return Exit.OK;
    }

    @Command(
            name = "export",
            description = "Write the effective rules and cases to a folder, to edit and pass as --rules.",
            footer = "  ponder rules export mine")
    int export(@Parameters(paramLabel = "DIR", description = "A new or empty folder.") Path folder) {
        Printer printer = shared.reportPrinter("rules export");
        printer.print(Export.write(shared.ponder(), folder));
        return Exit.OK;
    }

    @Command(
            name = "test",
            description = {
                "Run the cases in PACK/cases/*.yaml, and report the rules that they never fire.",
                "A case looks like this:",
                "  - name: A balance clears both coins",
                "    problem: {coins: [A, B, C], weighings: [{left: [A], right: [B], result: even}]}",
                "    expect: {status: identified, coin: C}",
                "    fires: [Coins on a balanced scale are genuine]",
                "    never-fires: [A coin that sat out a tilt is genuine]",
                ""
            },
            footer = {"  ponder rules test", "  ponder rules test --rules mine --junit report.xml"})
    int test(
            @Parameters(arity = "0..*", paramLabel = "PACK", description = TOUCHED) @Nullable List<String> names,
            @Option(
                            names = "--junit",
                            order = 1,
                            paramLabel = "FILE",
                            description = "Also write the results as JUnit XML.")
                    @Nullable
                    Path junit,
            @Option(names = "--strict", order = 2, description = "Fail on a shipped case that your rules change, too.")
                    boolean strict)
            throws IOException {
        Printer printer = shared.reportPrinter("rules test");
        if (junit != null) {
            OutputFile.JUNIT.requireReplaceable(junit);
        }
        List<CaseRun> runs = new ArrayList<>();
        for (LoadedPack<?, ?> pack : packs(names)) {
            CaseRun run = new CaseRun(shared.ponder(), pack, strict);
            printer.print(run);
            runs.add(run);
        }
        if (junit != null) {
            try (Writer out = OutputFile.JUNIT.create(junit)) {
                JUnitXml.write(runs, out);
            }
        }
        return runs.stream().allMatch(CaseRun::passed) ? Exit.OK : Exit.CHECK_FAILED;
    }

    private void printApart(String command, List<? extends Report> reports) {
        Printer printer = shared.reportPrinter(command);
        for (int i = 0; i < reports.size(); i++) {
            if (i > 0 && !printer.isJson()) {
                printer.printLine("");
            }
            printer.print(reports.get(i));
        }
    }
}
