package dev.ponder.app.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import picocli.CommandLine.Option;

/** Where the decision log is. */
final class LogOption {
    @Option(names = "--log", scope = INHERIT, order = 0, paramLabel = "FILE|URL")
    String location = "ponder.db";
}
