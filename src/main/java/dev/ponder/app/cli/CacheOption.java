package dev.ponder.app.cli;

import static picocli.CommandLine.ScopeType.INHERIT;

import dev.ponder.internal.drools.RuleCache;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where commands keep compiled rules. */
final class CacheOption {
    @Option(names = "--no-cache", scope = INHERIT, order = 29)
    private boolean off;

    RuleCache cache() {
        return off ? RuleCache.NONE : folder(System::getenv).map(RuleCache::in).orElse(RuleCache.BUILT_IN);
    }

    static Optional<Path> folder(Function<String, @Nullable String> environment) {
        return path(environment.apply("PONDER_CACHE"))
                .or(() -> under(environment.apply("XDG_CACHE_HOME"), "ponder"))
                .or(() -> under(environment.apply("HOME"), ".cache/ponder"))
                .or(() -> under(environment.apply("LOCALAPPDATA"), "ponder"));
    }

    /** A relative home would scatter caches over whatever folders Ponder is run in. */
    private static Optional<Path> under(@Nullable String home, String folder) {
        return path(home).filter(Path::isAbsolute).map(path -> path.resolve(folder));
    }

    private static Optional<Path> path(@Nullable String text) {
        try {
            return text == null || text.isEmpty() ? Optional.empty() : Optional.of(Path.of(text));
        } catch (InvalidPathException notInThisLocale) {
            return Optional.empty();
        }
    }
}
