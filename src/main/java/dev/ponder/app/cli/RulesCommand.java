package dev.ponder.app.cli;

import dev.ponder.app.authoring.CaseReport;
import dev.ponder.app.authoring.JUnitXml;
import dev.ponder.app.authoring.PackListing;
import dev.ponder.app.authoring.RuleExcerpt;
import dev.ponder.app.authoring.RulesExport;
import dev.ponder.app.importer.Importer;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.PackCatalog;
import dev.ponder.internal.io.Report;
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
        subcommands = {RulesCheckCommand.class, RulesDiffCommand.class})
final class RulesCommand {
    @ParentCommand
    PonderCommand shared;

    /** Returns the packs with these names or, for none, those that the user is working on. */
    List<LoadedPack> packs(@Nullable List<String> names) {
        PackCatalog catalog = shared.reasoner().catalog();
        return names == null
                ? catalog.touched()
                : names.stream().<LoadedPack>map(catalog::pack).toList();
    }

    @Command(name = "list")
    int list(@Parameters(arity = "0..*", paramLabel = "PACK") @Nullable List<String> names) {
        List<LoadedPack> packs = names == null ? shared.reasoner().catalog().packs() : packs(names);
        printApart("rules list", packs.stream().map(PackListing::new).toList());
        return Exit.OK;
    }

    @Command(name = "show")
    int show(@Parameters(arity = "1..*", paramLabel = "RULE") List<String> words) {
        printApart("rules show", RuleExcerpt.find(shared.reasoner().catalog(), String.join(" ", words)));
        return Exit.OK;
    }

    @Command(name = "export")
    int export(@Parameters(paramLabel = "DIR") Path folder) {
        Printer printer = shared.reportPrinter("rules export");
        printer.print(RulesExport.write(shared.reasoner(), folder));
        return Exit.OK;
    }

    @Command(name = "import")
    int importProject(
            @Parameters(index = "0", paramLabel = "SOURCE") Path source,
            @Parameters(index = "1", paramLabel = "DIR") Path folder,
            @Option(names = "--as", order = 1, paramLabel = "PACK", required = true) String pack,
            @Option(names = "--kbase", order = 2, paramLabel = "NAME") @Nullable String kbase) {
        Printer printer = shared.reportPrinter("rules import");
        printer.print(new Importer(source, folder, pack, kbase, shared.classPath, shared.terminal.charset).run());
        return Exit.OK;
    }

    @Command(name = "test")
    int test(
            @Parameters(arity = "0..*", paramLabel = "PACK") @Nullable List<String> names,
            @Option(names = "--junit", order = 1, paramLabel = "FILE") @Nullable Path junit,
            @Option(names = "--strict", order = 2) boolean strict)
            throws IOException {
        Printer printer = shared.reportPrinter("rules test");
        if (junit != null) {
            OutputFile.JUNIT.requireReplaceable(junit);
        }
        List<CaseReport> runs = new ArrayList<>();
        for (LoadedPack pack : packs(names)) {
            CaseReport run = new CaseReport(shared.reasoner(), pack, strict);
            printer.print(run);
            runs.add(run);
        }
        if (junit != null) {
            try (Writer out = OutputFile.JUNIT.create(junit)) {
                JUnitXml.write(runs, out);
            }
        }
        return runs.stream().allMatch(CaseReport::passed) ? Exit.OK : Exit.CHECK_FAILED;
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
