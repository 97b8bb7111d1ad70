package dev.ponder.cli;

/** The values of {@code --format}. */
enum Format {
    TEXT,
    JSON,
    DOT,
    HTML
}
