package dev.ponder.internal.packs.coins.notation;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.packs.coins.CoinLimits;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A problem's coins, and the ways in which people write some of them on a pan. */
public final class CoinNames {
    private static final List<Pattern> SEPARATORS =
            List.of(Pattern.compile("[,;]"), Pattern.compile("\\s+"), Pattern.compile("\\+"));
    private static final Pattern WORD = Pattern.compile("[^\\s,;\"]+");
    /** Each name to itself, so that five million mentions share a hundred thousand strings. */
    private final Map<String, String> names = new LinkedHashMap<>();

    private final Map<String, List<String>> byLowerCase = new HashMap<>();
    private final boolean allOneCharacter;
    private final String advice;

    /** The advice ends the message for an unknown coin. */
    public CoinNames(List<String> names, String advice) {
        names.forEach(name -> this.names.put(name, name));
        this.advice = advice;
        this.names
                .keySet()
                .forEach(name -> byLowerCase
                        .computeIfAbsent(fold(name), any -> new ArrayList<>(1))
                        .add(name));
        this.allOneCharacter = names.stream().allMatch(name -> name.codePointCount(0, name.length()) == 1);
    }

    /** Returns whether a token is exactly a coin's name, and so is nothing else. */
    boolean has(String token) {
        return names.containsKey(token);
    }

    /** Returns whether a word is plainly some of the coins. {@code Lab} could be read as three, but is not plainly so. */
    boolean seemsCoins(String word) {
        List<String> ends = CoinList.ends(word);
        if (knows(word) || (!ends.isEmpty() && ends.stream().allMatch(this::knows))) {
            return true;
        }
        return allOneCharacter
                && !word.isEmpty()
                && !word.matches("\\p{Lu}\\p{Ll}+")
                && word.codePoints().distinct().count() == word.codePoints().count()
                && word.codePoints().mapToObj(Character::toString).allMatch(this::knows);
    }

    /** Returns whether a cell begins with a plain word, and has more to it than a misspelt name would. */
    boolean isProse(String cell) {
        return cell.matches("(?s)\\p{L}\\p{Ll}{2,}+(\\p{Punct}?\\s.*|(?<=\\p{Ll}{5})\\p{Punct}?)");
    }

    boolean beginsWithCoin(String cell) {
        return Stream.of("[,;]", "[\\s,;+]").anyMatch(separator -> seemsCoins(cell.split(separator, 2)[0].strip()));
    }

    private boolean knows(String name) {
        return byLowerCase.containsKey(fold(name));
    }

    /** Returns a line up to its comment, which begins at the first {@code #} that is not in a coin's name. */
    String uncommented(String line) {
        boolean hasHash = line.contains("#");
        Matcher word = WORD.matcher(line);
        while (hasHash && word.find()) {
            int hash = word.group().indexOf('#');
            if (hash >= 0
                    && !knows(word.group())
                    && !Stream.of(word.group().split("[<>=+]", -1))
                            .filter(part -> part.contains("#"))
                            .allMatch(this::seemsCoins)) {
                return line.substring(0, word.start() + hash);
            }
        }
        return line;
    }

    /** Reads a pan: names, ranges or runs of one-character names, parted by commas, semicolons or spaces. */
    public List<String> pan(String text) {
        List<String> coins = new ArrayList<>();
        if (!addPlainRun(text, coins)) {
            coins.clear();
            add(text.strip(), SEPARATORS, coins);
        }
        return coins;
    }

    /** Reads the commonest kind of pan, such as {@code ABCD}, without trying every other reading first. */
    private boolean addPlainRun(String text, List<String> coins) {
        if (!allOneCharacter || text.length() > names.size()) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            String name = letter < 0x80 && Character.isLetterOrDigit(letter) ? names.get(String.valueOf(letter)) : null;
            if (name == null) {
                return false;
            }
            coins.add(name);
        }
        return true;
    }

    /** Splits ever more finely, and stops as soon as a piece is a name. */
    private void add(String piece, List<Pattern> separators, List<String> coins) {
        String exact = names.get(piece);
        List<String> matches = exact != null ? List.of(exact) : byLowerCase.getOrDefault(fold(piece), List.of());
        if (matches.size() > 1) {
            throw new BadInputException("the coin " + quote(piece) + " could be "
                    + Words.or(matches.stream().map(Words::shorten).toList())
                    + "; expected its name in the same letter case");
        }
        if (matches.size() == 1) {
            coins.add(matches.get(0));
            CoinLimits.COINS.check(coins.size());
        } else if (!separators.isEmpty()) {
            for (String part : separators.get(0).split(piece, -1)) {
                if (!part.isBlank()) {
                    add(part.strip(), separators.subList(1, separators.size()), coins);
                }
            }
        } else {
            spelledOut(piece).forEach(name -> add(name, List.of(), coins));
        }
    }

    private List<String> spelledOut(String token) {
        List<String> range = CoinList.range(token);
        if (!range.isEmpty()) {
            return range;
        }
        List<String> parts = allOneCharacter
                ? token.codePoints().mapToObj(Character::toString).toList()
                : List.of(token);
        String unknown = parts.stream().filter(part -> !knows(part)).findFirst().orElse(null);
        if (unknown == null) {
            return parts;
        }
        throw new BadInputException(
                "there is no coin " + quote(unknown) + (parts.size() > 1 ? ", as in " + quote(token) : "")
                        + "; expected one of " + Words.choices(names.keySet()) + advice);
    }

    private static String fold(String name) {
        return name.toLowerCase(Locale.ROOT);
    }
}
