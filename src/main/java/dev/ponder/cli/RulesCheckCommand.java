package dev.ponder.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.LoadedPack;
import dev.ponder.authoring.Trial;
import dev.ponder.error.PonderException;
import dev.ponder.json.Json;
import dev.ponder.rules.Mistake;
import dev.ponder.text.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "check",
        description = {
            "Report every mistake in the rules, and look for a problem that they get wrong.",
            "Mistakes exit with 2, and an unsound rule with 1.",
            ""
        },
        footer = "  ponder rules check --rules mine")
final class RulesCheckCommand implements Callable<Integer> {
    @ParentCommand
    private RulesCommand rules;

    @Parameters(arity = "0..*", paramLabel = "PACK", description = RulesCommand.TOUCHED)
    private @Nullable List<String> names;

    @Override
    public Integer call() {
        Printer printer = rules.shared().reportPrinter("rules check");
        int exit = Exit.OK;
        for (LoadedPack<?, ?> pack : rules.packs(names)) {
            exit = Math.max(exit, check(pack, printer));
            rules.shared().terminal().flush();
        }
        return exit;
    }

    private int check(LoadedPack<?, ?> pack, Printer printer) {
        List<Mistake> mistakes = pack.mistakes();
        if (!mistakes.isEmpty()) {
            if (printer.isJson()) {
                printer.printLine(toJson(pack.name(), mistakes).toString());
            } else {
                complain(pack.name(), mistakes, rules.shared().terminal().err());
            }
            return Exit.BAD_INPUT_OR_RULES;
        }
        try {
            Trial trial = new Trial(rules.shared().ponder(), pack);
            printer.print(trial);
            return trial.passed() ? Exit.OK : Exit.CHECK_FAILED;
        } catch (PonderException e) {
            return printer.printError(e);
        }
    }

    private static void complain(String pack, List<Mistake> mistakes, PrintWriter err) {
        for (Mistake mistake : mistakes) {
            err.println(Words.printable(mistake.message()));
            err.println("%5s | %s"
                    .formatted(mistake.line(), Words.printable(mistake.source().replace("\t", "    "))));
        }
        err.println(Words.printable(pack) + ": " + Words.count(mistakes.size(), "mistake") + ".");
    }

    private static ObjectNode toJson(String pack, List<Mistake> mistakes) {
        ObjectNode json = Json.object().put("pack", pack).put("status", "mistakes");
        ArrayNode list = json.putArray("mistakes");
        mistakes.forEach(mistake -> list.addObject()
                .put("file", mistake.file())
                .put("line", mistake.line())
                .put("source", mistake.source())
                .put("cause", mistake.cause()));
        return json;
    }
}
