package dev.ponder.app.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import dev.ponder.app.server.CallersFile;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "callers")
final class CallersCommand {
    @ParentCommand
    private PonderCommand shared;

    @Option(names = "--callers", scope = INHERIT, order = 0, paramLabel = "FILE")
    private @Nullable Path file;

    private CallersFile file() {
        if (file == null) {
            throw new BadInputException("there is no file of callers; expected --callers FILE");
        }
        return new CallersFile(file);
    }

    @Command(name = "add")
    int add(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--roles", order = 1, required = true, paramLabel = "ROLES") String roles) {
        shared.reportPrinter("callers add").printLine(file().add(name, CallersFile.rolesIn(roles)));
        return Exit.OK;
    }

    @Command(name = "list")
    int list() {
        Printer printer = shared.reportPrinter("callers list");
        file().read()
                .forEach(caller -> printer.printLine(
                        printer.isJson()
                                ? Json.object()
                                        .put("name", caller.name())
                                        .set("roles", Json.texts(caller.roleNames()))
                                        .toString()
                                : caller.name() + "  " + String.join(",", caller.roleNames())));
        return Exit.OK;
    }

    @Command(name = "remove")
    int remove(@Parameters(paramLabel = "NAME") String name) {
        file().remove(name);
        return Exit.OK;
    }
}
