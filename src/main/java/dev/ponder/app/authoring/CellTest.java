package dev.ponder.app.authoring;

import dev.ponder.internal.text.CodeParts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a cell of a decision table asks of one field, where that is no more than comparisons with constants.
 *
 * @param ways of which one must hold, each with comparisons that all must
 */
record CellTest(String field, List<List<Comparison>> ways) {
    private static final String FIELD = "(?:[\\w$]+\\s*:\\s*)?(\\p{Ll}[\\w.]*)";
    private static final Pattern COMPARED = Pattern.compile("(?U)(?:" + FIELD + ")?\\s*([<>]=?|[=!]=)\\s*(.+)");
    private static final Pattern LISTED = Pattern.compile("(?U)" + FIELD + "\\s+(not\\s+)?in\\s*\\((.+)\\)");
    private static final Pattern FLAG = Pattern.compile("(?U)(!?)\\s*(\\p{Ll}[\\w.]*)");
    private static final Pattern CONSTANT = Pattern.compile(
            "(?U)\"([^\"\\\\]*)\"|'([^'\\\\]*)'|(-?\\d+(?:\\.\\d+)?)[LlDdFfB]?|(true|false|null)|(?:\\w+\\.)+(\\p{Lu}[\\p{Lu}\\d_]*)");

    record Comparison(String operator, String constant) {
        /** Takes how a value compares with the constant. */
        boolean holdsAt(int side) {
            return operator.equals("!=") ? side != 0 : operator.contains(side < 0 ? "<" : side > 0 ? ">" : "=");
        }
    }

    /** Returns nothing if the code has anything else in it. A binding alone tests nothing. */
    static Optional<List<CellTest>> allIn(String code) {
        List<CellTest> tests = new ArrayList<>();
        for (String part : CodeParts.split(code, ",")) {
            List<String> alternatives = CodeParts.split(part, "||");
            for (String each : alternatives.size() == 1 && !part.matches("(?s).*&&\\s*[<>=!].*")
                    ? CodeParts.split(part, "&&")
                    : List.of(part)) {
                if (!each.matches("(?U)[\\w$]+\\s*:\\s*[\\w.]+")) {
                    CellTest test = of(each);
                    if (test == null) {
                        return Optional.empty();
                    }
                    tests.add(test);
                }
            }
        }
        return Optional.of(tests);
    }

    private static @Nullable CellTest of(String code) {
        Matcher flag = FLAG.matcher(code);
        if (flag.matches()) {
            return of(flag.group(2) + " == " + flag.group(1).isEmpty());
        }
        Matcher listed = LISTED.matcher(code);
        if (listed.matches()) {
            return of(CodeParts.split(listed.group(3), ",").stream()
                    .map(item -> listed.group(1) + (listed.group(2) == null ? " == " : " != ") + item)
                    .collect(Collectors.joining(listed.group(2) == null ? " || " : " && ")));
        }
        Set<String> fields = new HashSet<>();
        List<List<Comparison>> ways = new ArrayList<>();
        for (String way : CodeParts.split(code, "||")) {
            ways.add(new ArrayList<>());
            for (String each : CodeParts.split(way, "&&")) {
                Matcher compared = COMPARED.matcher(each);
                Matcher constant = CONSTANT.matcher(compared.matches() ? compared.group(3) : "");
                if (!constant.matches()) {
                    return null;
                }
                Optional.ofNullable(compared.group(1)).ifPresent(fields::add);
                ways.get(ways.size() - 1)
                        .add(new Comparison(
                                compared.group(2),
                                IntStream.rangeClosed(1, constant.groupCount())
                                        .mapToObj(constant::group)
                                        .filter(Objects::nonNull)
                                        .findFirst()
                                        .orElseThrow()));
            }
        }
        return fields.size() == 1 ? new CellTest(fields.iterator().next(), ways) : null;
    }

    Stream<Comparison> comparisons() {
        return ways.stream().flatMap(List::stream);
    }
}
