package dev.ponder.app.cli;

import dev.ponder.app.authoring.MistakeReport;
import dev.ponder.app.authoring.SoundnessCheck;
import dev.ponder.app.authoring.TableCheck;
import dev.ponder.app.authoring.TrapReport;
import dev.ponder.error.PonderException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "check")
final class RulesCheckCommand implements Callable<Integer> {
    @ParentCommand
    private RulesCommand rules;

    @Parameters(arity = "0..*", paramLabel = "PACK")
    private @Nullable List<String> names;

    @Override
    public Integer call() {
        Printer printer = rules.shared.reportPrinter("rules check");
        int exit = Exit.OK;
        for (LoadedPack pack : rules.packs(names)) {
            exit = Math.max(exit, check(pack, printer));
            rules.shared.terminal.flush();
        }
        return exit;
    }

    private int check(LoadedPack pack, Printer printer) {
        MistakeReport found = new MistakeReport(pack.name(), pack.mistakes());
        if (!found.mistakes().isEmpty()) {
            if (printer.isJson()) {
                printer.print(found);
            } else {
                found.lines().forEach(line -> rules.shared.terminal.err.println(Words.printable(line)));
            }
            return Exit.BAD_INPUT_OR_RULES;
        }
        try {
            SoundnessCheck trial = new SoundnessCheck(rules.shared.reasoner(), pack);
            printer.print(TableCheck.after(TrapReport.after(trial, pack.traps()), pack));
            return trial.passed() ? Exit.OK : Exit.CHECK_FAILED;
        } catch (PonderException e) {
            return printer.printError(e);
        }
    }
}
