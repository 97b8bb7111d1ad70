package dev.ponder.app.build;

import dev.ponder.Ponder;
import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.drl.ParsedFile;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.io.PackedRecords;
import dev.ponder.internal.model.RuleFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The step of the build that parses and compiles the bundled rules, so that no start has to. */
public final class Precompiler {
    private Precompiler() {}

    /** Takes the folder of classes that will become the jar. */
    public static void main(String[] args) throws IOException {
        try {
            Ponder.builder()
                    .cache(Path.of(args[0], RuleCache.RESOURCES))
                    .build()
                    .close();
            for (RuleFile file : RuleFolder.bundled().files()) {
                Path target = Path.of(args[0], ParsedFile.resourceOf(file));
                Files.createDirectories(target.resolveSibling(""));
                Files.write(target, PackedRecords.pack(ParsedFile.parse(file)));
            }
        } catch (RuleFailureException e) {
            // The build must go on, or a mistake in rules/ would take ponder rules check away from whoever made it.
            System.err.println("The rules are left uncompiled: " + e.getMessage());
        }
    }
}
