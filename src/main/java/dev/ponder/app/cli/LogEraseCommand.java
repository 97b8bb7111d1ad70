package dev.ponder.app.cli;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.limits.Daemons;
import dev.ponder.internal.store.Eraser;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogWriter;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "erase")
final class LogEraseCommand implements Callable<Integer> {
    @ParentCommand
    private LogCommand parent;

    @Option(names = "--subject", order = 1, paramLabel = "X")
    private List<String> subjects = new ArrayList<>();

    @Option(names = "--id", order = 2, paramLabel = "ID")
    private List<String> ids = new ArrayList<>();

    @Option(names = "--why", order = 3, required = true, paramLabel = "TEXT")
    private String why = "";

    @Override
    public Integer call() {
        Printer printer = parent.shared.reportPrinter("log erase");
        if (subjects.isEmpty() && ids.isEmpty()) {
            throw new BadInputException("there is nothing to erase; expected --subject or --id");
        }
        // Opening it for writing would make a log where there is none.
        try (LogReader log = parent.open()) {
            ids.replaceAll(id -> LogCommand.find(log, id).id());
        }
        try (LogWriter writer = LogWriter.open(parent.option.location, Daemons.named("ponder-log"));
                LogReader log = writer.openReader()) {
            long erased = new Eraser(writer, log, System.getProperty("user.name"), why).erase(subjects, ids);
            printer.printLine(
                    printer.isJson()
                            ? Json.object().put("erased", erased).toString()
                            : erased == 0
                                    ? "No record matches, so none was erased."
                                    : "Erased " + Words.count(erased, "record") + ".");
        }
        return Exit.OK;
    }
}
