package dev.ponder.app.server;

import dev.ponder.app.server.CallersFile.Caller;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The callers in a file, kept up with it. While it is broken or gone there are none, since the edit that broke it may have removed one. */
final class LiveCallers {
    private static final Logger LOG = LoggerFactory.getLogger(LiveCallers.class);
    private static final long FRESH_NANOS = 250_000_000;

    private final CallersFile file;
    private List<Caller> callers;
    private long readAt = System.nanoTime();
    private String trouble = "";

    /** Throws if the file is broken now. */
    LiveCallers(Path path) {
        this.file = new CallersFile(path);
        this.callers = file.read();
    }

    synchronized List<Caller> now() {
        if (System.nanoTime() - readAt > FRESH_NANOS) {
            readAt = System.nanoTime();
            callers = List.of();
            try {
                callers = file.read();
                trouble = "";
            } catch (BadInputException e) {
                if (!trouble.equals(e.getMessage())) {
                    LOG.error(
                            "No caller is let in until this is mended: {}",
                            Words.printable(String.valueOf(e.getMessage())));
                }
                trouble = String.valueOf(e.getMessage());
            }
        }
        return callers;
    }
}
