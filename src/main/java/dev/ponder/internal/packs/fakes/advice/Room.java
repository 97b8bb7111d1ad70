package dev.ponder.internal.packs.fakes.advice;

/**
 * Whether some weighings could be enough. Each answer takes up one series of results, and one more for each way to get them wrong.
 *
 * @param needed how many series the answers take up between them
 * @param series how many there are
 */
public record Room(int weighings, long needed, long series) {}
