package dev.ponder.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.internal.drl.ParsedFile;
import dev.ponder.internal.drl.RuleFolder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;

/** Goes through the usual commands once, so that the JVM can put the classes that they load into an archive. */
public final class ArchiveWarmUp {
    private static final String WEIGHINGS = "ABCD EFGH even\nABCI EFJK up\nABIJ EFGH even\n";

    private ArchiveWarmUp() {}

    public static void main(String[] args) {
        Logging.ownsTheProcess();
        run("judge poj1013", "2\n" + WEIGHINGS.repeat(2));
        run("judge hdu1495", "4 1 3\n7 4 3\n");
        run("coins --explain", WEIGHINGS);
        run("pour 8 5 3 --reachable", "");
        String decisions = run("decide coins", "{}\n") + run("pour 8 5 3 --format json", "");
        run("verify", decisions);
        run("explain", decisions);
        // Users' rules are parsed at each start.
        RuleFolder.bundled().files().forEach(ParsedFile::parse);
    }

    private static String run(String command, String input) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Main.run(
                command.split(" ", -1),
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                out,
                OutputStream.nullOutputStream());
        return out.toString(UTF_8);
    }
}
