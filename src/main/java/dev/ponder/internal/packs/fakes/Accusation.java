package dev.ponder.internal.packs.fakes;

import dev.ponder.coins.Fake;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.packs.coins.SavedRecords;
import dev.ponder.internal.packs.fakes.cases.Claim;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a question is about: that some coins are false, at some weight or at either. */
record Accusation(Set<String> coins, Fake weight) {
    private static final Pattern WEIGHTED = Pattern.compile("(?is)(.*)[: ]\\s*(light|heavy)\\s*");
    private static final List<String> SEPARATORS = List.of("[,;+&]|(?i)\\band\\b", "\\s+", "");

    /** Reads {@code C and F}, {@code C,F:heavy}, {@code CF} or {@code none}. A coin's name goes before any other reading. */
    static Accusation read(String subject, SavedRecords records) {
        String text = records.coinNamed(subject).isPresent()
                ? subject
                : TypedText.plain(subject).strip().replaceFirst("\\?$", "");
        Matcher weighted = WEIGHTED.matcher(text);
        boolean known = records.coinNamed(text).isEmpty() && weighted.matches();
        Set<String> named = new HashSet<>();
        if (records.coinNamed(text).isPresent() || !text.matches("(?i)none|no coin")) {
            add(known ? weighted.group(1) : text, SEPARATORS, records, named);
            if (named.isEmpty()) {
                throw new BadInputException(
                        "no coin is named; expected some such as C,F or C,F:heavy, or none, or step:N");
            }
        }
        return new Accusation(
                records.coins().stream().filter(named::contains).collect(Collectors.toCollection(LinkedHashSet::new)),
                known ? Words.choice(Fake.class, weighted.group(2)).orElseThrow() : Fake.EITHER);
    }

    /** Splits ever more finely, and stops as soon as a piece is a name. */
    private static void add(String piece, List<String> separators, SavedRecords records, Set<String> named) {
        Optional<String> coin = records.coinNamed(piece);
        if (coin.isPresent()) {
            named.add(coin.get());
        } else if (separators.size() > 1
                || (separators.size() == 1
                        && piece.length() <= records.coins().size()
                        && records.coins().stream().allMatch(name -> name.length() == 1)
                        && piece.chars()
                                .allMatch(letter -> records.coinNamed(Character.toString(letter))
                                        .isPresent()))) {
            Stream.of(piece.split(separators.get(0)))
                    .filter(part -> !part.isBlank())
                    .forEach(part -> add(part.strip(), separators.subList(1, separators.size()), records, named));
        } else {
            throw new BadInputException(
                    "there is no coin " + Words.quote(piece) + "; " + Spelling.hint(piece, records.coins()));
        }
    }

    /** Returns {@code C and F are false and heavy}. */
    String inWords() {
        return new Claim(Words::names)
                .add(List.copyOf(coins), coins.size(), coins.size())
                .with(weight)
                .transform(words -> coins.isEmpty() ? Words.capitalize(words) : words);
    }
}
