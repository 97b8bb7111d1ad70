package dev.ponder.internal.packs.coins.notation;

import dev.ponder.coins.Result;
import dev.ponder.error.BadInputException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells comments and titles, which are passed over, from weighings that only look like them and must not be lost. */
record Remarks(CoinNames coins) {
    private static final Pattern WORD = Pattern.compile("[<>=]|[^\\s,;|\"+<>=]+");
    private static final Pattern VOID = Pattern.compile("(?i)\\bvoid(ed)?\\b");
    private static final Pattern NUMBER_SIGN = Pattern.compile("\\s*+#\\d");

    /** Returns whether a typed line is only a comment. */
    boolean isComment(String line) {
        if (!coins.uncommented(line).isBlank()) {
            return false;
        }
        if (NUMBER_SIGN.matcher(line).lookingAt()) {
            WordCounts words = count(line.replace('#', ' '));
            if (words.results > 0 || words.coins > 1) {
                throw unclear("a space after the \"#\" if it is a comment, and otherwise no \"#\"");
            }
        }
        return true;
    }

    /** The same, for a row of a table. */
    boolean isComment(String row, Table table) {
        if (!coins.uncommented(row).isBlank()) {
            return false;
        }
        if ((table.beginsWithLabel() || NUMBER_SIGN.matcher(row).lookingAt()) && seemsWeighing(row, table)) {
            throw unclear("no \"#\" at its start if it counts, and otherwise the row deleted");
        }
        return true;
    }

    boolean seemsWeighing(String row, Table table) {
        return table.cells(row)
                .filter(cells -> table.seemsWeighing(cells, coins))
                .isPresent();
    }

    private static BadInputException unclear(String expected) {
        return new BadInputException(
                "this begins with \"#\" as a comment does, but looks like a weighing; expected " + expected);
    }

    /** What stands above a header is a title, unless it is a weighing give or take a word. */
    void requireTitle(String line, Table table) {
        if (isComment(Cells.only(line))) {
            return;
        }
        String text = coins.uncommented(Cells.only(line));
        if (VOID.matcher(text).find()) {
            throw OtherRows.voidsAnother(text.strip());
        }
        WordCounts words = count(text);
        if ((words.others < 2 && words.coins > 0 && words.coins + words.results > 1)
                || seemsWeighing(line, table)
                || hasKnownPans(text)) {
            throw new BadInputException(
                    "this weighing stands above the table's header; expected it in a row below, or \"# \" in front if it is a title");
        }
    }

    /** Returns whether some words are a weighing, give or take one. */
    boolean readsAsWeighing(String text) {
        WordCounts words = count(text);
        return words.results > 0 && words.coins > 1 && words.others < 2;
    }

    /** A name may have spaces in it, and is then no one word. */
    boolean hasKnownPans(String line) {
        try {
            Row row = Row.typed(line, coins);
            return Stream.of(row.left(), row.right())
                    .flatMap(pan -> Stream.of(pan.split(",", -1)))
                    .allMatch(coins::seemsCoins);
        } catch (BadInputException notAWeighing) {
            return false;
        }
    }

    private record WordCounts(int coins, int results, int others) {}

    private WordCounts count(String line) {
        int named = 0;
        int results = 0;
        int others = 0;
        for (Matcher found = WORD.matcher(line); found.find(); ) {
            String word = found.group();
            if (Result.parse(word).isPresent()) {
                results++;
            } else if (coins.seemsCoins(word)) {
                named++;
            } else if (!Row.VERSUS.contains(word.toLowerCase(Locale.ROOT))) {
                others++;
            }
        }
        return new WordCounts(named, results, others);
    }
}
