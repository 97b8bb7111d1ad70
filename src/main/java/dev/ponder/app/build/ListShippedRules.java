package dev.ponder.app.build;

import dev.ponder.internal.drl.ParsedFile;
import dev.ponder.internal.drl.RuleFolder;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.ShippedHashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The maintainer's command: declares the rules folder named by the one argument to be the shipped rules. */
public final class ListShippedRules {
    private ListShippedRules() {}

    public static void main(String[] args) throws IOException {
        List<ParsedFile> files = RuleFolder.read(Path.of(args[0])).parsed(subfolder -> true);
        files.forEach(file -> file.mistakes().forEach(Mistake::raise));
        Files.writeString(
                Path.of(args[0], ShippedHashes.NAME),
                ShippedHashes.listOf(files.stream().map(ParsedFile::model).toList()));
    }
}
