package dev.ponder.cli;

import dev.ponder.error.BadInputException;
import dev.ponder.server.Service;
import dev.ponder.server.ServiceSettings;
import dev.ponder.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = {
            "Decide problems over HTTP, and keep each decision in a log.",
            "It reloads the --rules folders when they change. The limits here are 200,000 states and 5 s.",
            "With PONDER_TOKEN set, /v1 and /metrics need that bearer token. Without it, only this machine may call.",
            ""
        },
        footer = {
            "  ponder serve",
            "  curl localhost:8080/v1/packs/coins/decisions -d '{\"coins\": [\"A\"]}'",
            "  PONDER_TOKEN=secret ponder serve --host 0.0.0.0 --rules mine --log jdbc:postgresql://db/ponder"
        })
final class ServeCommand implements Callable<Integer> {
    private static final List<String> POINTLESS =
            List.of("--explain", "--format", "--trace", "--trace-file", "--trace-format");

    @ParentCommand
    private PonderCommand shared;

    @Spec
    private CommandSpec spec;

    @Mixin
    private LogOption log;

    @Option(names = "--host", order = 1, paramLabel = "ADDRESS", description = "Where to listen (default 127.0.0.1).")
    private String host = "127.0.0.1";

    @Option(names = "--port", order = 2, paramLabel = "N", description = "0 takes any free port (default 8080).")
    private int port = 8080;

    @Option(
            names = "--workers",
            order = 3,
            paramLabel = "N",
            description = "Problems worked on at once (default 4 a core, at least 8).")
    private int workers = ServiceSettings.DEFAULT_WORKERS;

    @Option(
            names = "--queue",
            order = 4,
            paramLabel = "N",
            description = "Further requests that may wait (default 128).")
    private int queue = ServiceSettings.DEFAULT_QUEUE;

    @Override
    public Integer call() throws IOException, InterruptedException {
        requireWithin("--port", port, 0, 65_535);
        requireWithin("--workers", workers, 1, 4096);
        requireWithin("--queue", queue, 0, 4096);
        for (String option : POINTLESS) {
            if (spec.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new BadInputException("serve does not take " + option + "; each request chooses its own output");
            }
        }
        Logging.forService(shared.isVerbose());
        Service service = Service.start(new ServiceSettings(
                host,
                port,
                System.getenv("PONDER_TOKEN"),
                log.location(),
                shared.ruleFolders(),
                shared.limitsOver(ServiceSettings.DEFAULT_LIMITS),
                workers,
                queue,
                shared.cache()));
        CountDownLatch stopped = new CountDownLatch(1);
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> {
                            service.close();
                            stopped.countDown();
                        },
                        "ponder-stop"));
        shared.terminal()
                .out()
                .append("Listening on " + service.address() + "\n")
                .flush();
        stopped.await();
        return Exit.OK;
    }

    private static void requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInputException(option + " is " + value + "; expected " + least + " to " + Words.number(most));
        }
    }
}
