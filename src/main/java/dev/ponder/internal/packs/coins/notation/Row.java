package dev.ponder.internal.packs.coins.notation;

import dev.ponder.coins.Result;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One weighing as it was written: the text of each pan, and the result. */
record Row(String left, String right, Result result) {
    static final Set<String> VERSUS = Set.of("vs", "vs.", "versus", "against", "|", "/");
    private static final Pattern AROUND_SIGNS = Pattern.compile("(?<=[<>=])|(?=[<>=])");
    private static final String FORMS = "expected a weighing such as ABCD EFGH even, 1,2,3 4,5,6 down, "
            + "1 2 3 vs 4 5 6 up or ABCD < EFGH, or a table under the header left,right,result";

    private static final String PLANNED = "ABCD EFGH, 1,2,3 4,5,6 or 1 2 3 vs 4 5 6";

    static Result result(String word) {
        return Result.parse(word)
                .orElseThrow(() -> new BadInputException("the result is "
                        + (word.isBlank() ? "missing" : Words.quote(word)) + "; expected " + Result.WORDS));
    }

    /** Reads a typed line that has no comment. */
    static Row typed(String line, CoinNames coins) {
        List<String> tokens = withResultAsOne(tokens(line, coins), coins);
        int last = tokens.size() - 1;
        if (last < 2) {
            throw new BadInputException(Words.quote(line.strip()) + " is not two pans and a result; " + FORMS);
        }
        for (int i = 1; i < last; i++) {
            String token = tokens.get(i);
            Optional<Result> between = Result.parse(token);
            if (!coins.has(token) && between.isPresent()) {
                return between(tokens, i, tokens.size(), between.get());
            }
            if (!coins.has(token) && VERSUS.contains(token.toLowerCase(Locale.ROOT)) && last > 2) {
                return between(tokens, i, last, result(tokens.get(last)));
            }
        }
        Result result = result(tokens.get(last));
        if (last > 2) {
            throw new BadInputException("it is not clear where the left pan ends in " + Words.quote(line.strip())
                    + "; expected \"vs\" between the pans, or commas within them");
        }
        return new Row(tokens.get(0), tokens.get(1), result);
    }

    /** Reads a typed line that has two pans, and no comment or result. */
    static Row planned(String line, CoinNames coins) {
        List<String> tokens = tokens(line, coins);
        List<String> words = tokens.stream().filter(token -> !coins.has(token)).toList();
        if (words.stream().anyMatch(word -> Result.parse(word).isPresent())) {
            throw new BadInputException(
                    Words.quote(line.strip()) + " has a result; expected only the pans, as in " + PLANNED);
        }
        return words.stream()
                .filter(word -> VERSUS.contains(word.toLowerCase(Locale.ROOT)) && tokens.size() > 2)
                .findFirst()
                .map(versus -> between(tokens, tokens.indexOf(versus), tokens.size(), Result.BALANCED))
                .or(() -> Optional.of(tokens)
                        .filter(two -> two.size() == 2)
                        .map(two -> new Row(two.get(0), two.get(1), Result.BALANCED)))
                .orElseThrow(() ->
                        new BadInputException(Words.quote(line.strip()) + " is not two pans; expected " + PLANNED));
    }

    /** A result such as {@code left pan heavy} is several words. */
    private static List<String> withResultAsOne(List<String> tokens, CoinNames coins) {
        for (int first = Math.max(2, tokens.size() - 4); first < tokens.size() - 1; first++) {
            String result = String.join(" ", tokens.subList(first, tokens.size()));
            if (!coins.has(tokens.get(first)) && Result.parse(result).isPresent()) {
                return Stream.concat(tokens.stream().limit(first), Stream.of(result))
                        .toList();
            }
        }
        return tokens;
    }

    private static Row between(List<String> tokens, int middle, int end, Result result) {
        return new Row(
                String.join(" ", tokens.subList(0, middle)), String.join(" ", tokens.subList(middle + 1, end)), result);
    }

    /** A space beside a comma parts nothing, and a sign needs no spaces unless it is part of a name. */
    private static List<String> tokens(String line, CoinNames coins) {
        List<String> tokens = new ArrayList<>();
        for (String token :
                line.strip().replaceAll("\\s+", " ").replaceAll(" ?, ?", ",").split(" ", -1)) {
            boolean named = Arrays.stream(token.split(",", -1)).allMatch(coins::has);
            tokens.addAll(named ? List.of(token) : List.of(AROUND_SIGNS.split(token)));
        }
        return tokens;
    }
}
