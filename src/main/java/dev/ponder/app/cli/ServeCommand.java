package dev.ponder.app.cli;

import dev.ponder.app.server.Service;
import dev.ponder.app.server.ServiceSettings;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "serve")
final class ServeCommand implements Callable<Integer> {
    static final List<String> POINTLESS = List.of("--explain", "--format", "--trace", "--trace-file", "--trace-format");

    @ParentCommand
    private PonderCommand shared;

    @Spec
    private CommandSpec spec;

    @Mixin
    private LogOption log;

    @Option(names = "--host", order = 1, paramLabel = "ADDRESS")
    private String host = "127.0.0.1";

    @Option(names = "--port", order = 2, paramLabel = "N")
    private int port = 8080;

    @Option(names = "--workers", order = 3, paramLabel = "N")
    private int workers = ServiceSettings.DEFAULT_WORKERS;

    @Option(names = "--queue", order = 4, paramLabel = "N")
    private int queue = ServiceSettings.DEFAULT_QUEUE;

    @Option(names = "--verify", order = 5)
    private boolean verify;

    @Option(names = "--packs", order = 6, split = "\\s*,\\s*", splitSynopsisLabel = ",", paramLabel = "PACK")
    private List<String> packs = new ArrayList<>();

    @Option(names = "--callers", order = 7, paramLabel = "FILE")
    private @Nullable Path callers;

    @Option(names = "--sign-key", order = 8, paramLabel = "FILE")
    private @Nullable Path signingKey;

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
        Logging.forService(shared.verbose);
        Limits limits = shared.limitsOver(ServiceSettings.DEFAULT_LIMITS);
        String token = System.getenv("PONDER_TOKEN");
        Service service = Service.start(new ServiceSettings(
                host,
                port,
                token,
                log.location,
                shared.ruleFolders,
                shared.classPath,
                limits,
                workers,
                queue,
                shared.cacheOption.cache(),
                verify,
                packs,
                new ServiceSettings.Trust(callers, signingKey)));
        CountDownLatch stopped = new CountDownLatch(1);
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> {
                            service.close();
                            stopped.countDown();
                        },
                        "ponder-stop"));
        shared.terminal.out.append("Listening on " + service.address() + "\n").flush();
        stopped.await();
        return Exit.OK;
    }

    private static void requireWithin(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInputException(option + " is " + value + "; expected " + least + " to " + Words.number(most));
        }
    }
}
