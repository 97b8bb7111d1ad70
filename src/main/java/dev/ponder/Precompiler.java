package dev.ponder;

import dev.ponder.error.RuleFailureException;
import dev.ponder.rules.Preparsed;
import dev.ponder.rules.RuleCache;
import java.io.IOException;
import java.nio.file.Path;

/** Internal. The step of the build that compiles the bundled rules, so that no start has to. */
public final class Precompiler {
    private Precompiler() {}

    /** Takes the folder of classes that will become the jar. */
    public static void main(String[] args) throws IOException {
        try {
            Ponder.builder()
                    .cache(Path.of(args[0], RuleCache.RESOURCES))
                    .build()
                    .close();
            Preparsed.writeTo(Path.of(args[0]));
        } catch (RuleFailureException e) {
            // The build must go on, or a mistake in rules/ would take ponder rules check away from whoever made it.
            System.err.println("The rules are left uncompiled: " + e.getMessage());
        }
    }
}
