package dev.ponder.app.cli;

import dev.ponder.app.audit.Receipt;
import dev.ponder.error.BadInputException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A receipt, and the public key to check it with. */
final class ReceiptOptions {
    @Option(names = "--receipt", order = 3, paramLabel = "JWS")
    private @Nullable String receipt;

    @Option(names = "--key", order = 4, paramLabel = "PUB")
    private @Nullable Path key;

    boolean isWanted() {
        if ((receipt == null) != (key == null)) {
            throw new BadInputException("a receipt is checked with a public key; expected both --receipt and --key");
        }
        return receipt != null;
    }

    /** Returns nothing if its signature does not hold. */
    Optional<Receipt> open() {
        return Receipt.open(Objects.requireNonNull(receipt), Objects.requireNonNull(key));
    }
}
