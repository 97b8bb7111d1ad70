package dev.ponder.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import picocli.CommandLine.Option;

/** Where the decision log is. */
final class LogOption {
    @Option(
            names = "--log",
            scope = INHERIT,
            order = 0,
            paramLabel = "FILE|URL",
            description = "A SQLite file, or jdbc:postgresql://... (default ponder.db).")
    private String location = "ponder.db";

    String location() {
        return location;
    }
}
