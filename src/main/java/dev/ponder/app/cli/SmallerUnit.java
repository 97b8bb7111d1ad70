package dev.ponder.app.cli;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Answers an amount such as 1.5 with the same {@code pour} command in a unit that makes every amount whole. */
final class SmallerUnit {
    /** A comma before exactly three digits may group thousands, and gets the usual error. */
    private static final Pattern AMOUNT = Pattern.compile("\\d{1,18}|\\d{0,18}(\\.|,(?!\\d{3}$))\\d{1,9}");

    private static final Set<String> AMOUNTS = Set.of("--measure", "--total");
    private static final Set<String> LISTS = Set.of("--start", "--amounts");

    private SmallerUnit() {}

    static void refuseFractions(ParseResult command) {
        List<ArgSpec> arguments = new ArrayList<>(new LinkedHashSet<>(command.matchedPositionals()));
        for (ParseResult level = command; level != null; level = above(level)) {
            arguments.addAll(new LinkedHashSet<>(level.matchedOptions()));
        }
        List<String> amounts = arguments.stream()
                .flatMap(each -> each.originalStringValues().stream().flatMap(value -> amountsIn(each, value)))
                .toList();
        if (!amounts.stream().allMatch(AMOUNT.asMatchPredicate())) {
            return;
        }
        int places = amounts.stream().mapToInt(SmallerUnit::placesIn).max().orElse(0);
        if (places > 0) {
            String fraction = amounts.stream()
                    .filter(each -> placesIn(each) > 0)
                    .findFirst()
                    .orElseThrow();
            throw new BadInputException("the amount " + fraction
                    + " is not whole; expected a smaller unit. With every amount times "
                    + Words.number(BigDecimal.TEN.pow(places).longValue()) + ": ponder pour "
                    + String.join(
                            " ",
                            arguments.stream()
                                    .flatMap(each -> scaled(each, places))
                                    .toList()));
        }
    }

    private static @Nullable ParseResult above(ParseResult level) {
        var parent = level.commandSpec().commandLine().getParent();
        return parent == null ? null : parent.getParseResult();
    }

    private static Stream<String> amountsIn(ArgSpec argument, String value) {
        String name = argument instanceof OptionSpec option ? option.longestName() : "";
        String plain = TypedText.plain(value);
        return (LISTS.contains(name)
                        ? Stream.of(plain.split(",", -1))
                        : Stream.of(plain).filter(any -> name.isEmpty() || AMOUNTS.contains(name)))
                .map(String::strip);
    }

    private static BigDecimal number(String amount) {
        return new BigDecimal(amount.replace(',', '.'));
    }

    private static int placesIn(String amount) {
        return number(amount).stripTrailingZeros().scale();
    }

    private static Stream<String> scaled(ArgSpec argument, int places) {
        String name = argument instanceof OptionSpec option ? option.longestName() + " " : "";
        if (argument.arity().max() == 0) {
            return Stream.of(name.strip());
        }
        return argument.originalStringValues().stream().map(value -> {
            List<String> whole = amountsIn(argument, value)
                    .map(amount ->
                            number(amount).movePointRight(places).toBigInteger().toString())
                    .toList();
            return name + (whole.isEmpty() ? Words.forShell(value) : String.join(",", whole));
        });
    }
}
