package dev.ponder.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Fake;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.packs.coins.notation.TypedProblem;
import dev.ponder.pouring.PouringProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.FieldUtils;

/** The shipped rules, compiled once for all tests, and short ways to write problems and rules. */
public final class Fixtures {
    public static final Ponder PONDER = Ponder.load();

    /** K is light. */
    public static final String SAMPLE = "ABCD EFGH even\nABCI EFJK up\nABIJ EFGH even\n";

    public static final String COINS_HEADER = "package mine; import dev.ponder.coins.*; import java.util.List;\n";
    public static final String POURING_HEADER =
            "package mine; import dev.ponder.pouring.*; import dev.ponder.search.*;\n";

    private Fixtures() {}

    public static Lines lines(String text) {
        return new Lines("input", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), Encoding.FIXED);
    }

    public static CoinProblem coins(String typed) {
        return coins(typed, Fake.EITHER);
    }

    public static CoinProblem coins(String typed, Fake fake) {
        return TypedProblem.read(lines(typed), null, fake, TypedProblem.OPTION_OR_LINE)
                .problem();
    }

    /** The first vessel is full. */
    public static PouringProblem.Builder vessels(int... capacities) {
        PouringProblem.Builder problem = PouringProblem.builder();
        for (int i = 0; i < capacities.length; i++) {
            problem.vessel(capacities[i], i == 0 ? capacities[i] : 0);
        }
        return problem;
    }

    /** Writes one file into a rules folder, and returns the folder. */
    public static Path write(Path folder, String path, String text) {
        try {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), text);
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void delete(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    public static Ponder withRules(Path folder) {
        return Ponder.builder().rules(folder).lazily().build();
    }

    /** The DRL starts on line 2 of coins/mine.drl. */
    public static Ponder withCoinRules(Path folder, String drl) {
        return withRules(write(folder, "coins/mine.drl", COINS_HEADER + drl));
    }

    /** The DRL starts on line 2 of pouring/mine.drl. */
    public static Ponder withPouringRules(Path folder, String drl) {
        return withRules(write(folder, "pouring/mine.drl", POURING_HEADER + drl));
    }

    /** Parses JSON that is written with single quotes. */
    public static JsonNode json(String text) {
        return parse(quoted(text));
    }

    public static String quoted(String text) {
        return text.replace('\'', '"');
    }

    public static JsonNode parse(String json) {
        try {
            return Json.mapper().readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns what is behind the library's face. */
    public static Reasoner core(Ponder ponder) {
        try {
            return (Reasoner) FieldUtils.readDeclaredField(ponder, "reasoner", true);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
