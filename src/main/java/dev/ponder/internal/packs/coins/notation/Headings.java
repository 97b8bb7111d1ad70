package dev.ponder.internal.packs.coins.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Gives a table's columns their names: {@code left}, {@code right} and {@code result} however those are headed, and the others as they are. */
final class Headings {
    private static final String PAN = "(pan|side|tray|plate|coins?|parts?|hand)";
    private static final Map<String, Pattern> OTHER_WORDS = Map.of(
            "left", Pattern.compile("(" + PAN + " ?)?left( ?" + PAN + "){0,2}"),
            "right", Pattern.compile("(" + PAN + " ?)?right( ?" + PAN + "){0,2}"),
            "result", Pattern.compile("(weighing ?)?(results?|outcome|reading)"));

    private Headings() {}

    /** Takes cells in lower case. A column that is headed with the very word goes before one that only means it. */
    static List<String> of(List<String> cells, List<String> wanted) {
        List<String> names = new ArrayList<>();
        for (String cell : cells) {
            String words = cell.replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
            String name = wanted.stream()
                    .filter(column -> !cells.contains(column)
                            && Objects.requireNonNull(OTHER_WORDS.get(column))
                                    .matcher(words)
                                    .matches())
                    .findFirst()
                    .orElse(cell.isEmpty() ? "column " + (names.size() + 1) : StringUtils.normalizeSpace(cell));
            names.add(names.contains(name) && !wanted.contains(name) ? name + " " + (names.size() + 1) : name);
        }
        return names;
    }
}
