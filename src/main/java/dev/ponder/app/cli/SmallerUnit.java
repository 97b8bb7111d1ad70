package dev.ponder.app.cli;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Answers an amount such as 1.5 with the same {@code pour} command in a unit that makes every amount whole. */
final class SmallerUnit {
    /** A comma before exactly three digits may group thousands, and gets the usual error. */
    private static final Pattern AMOUNT =
            Pattern.compile("\\d{1,18}(/[1-9]\\d{0,8})?|\\d{0,18}(\\.|,(?!\\d{3}$))\\d{1,9}");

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
        BigInteger times = amounts.stream()
                .map(SmallerUnit::denominator)
                .reduce(BigInteger.ONE, (one, other) -> one.multiply(other).divide(one.gcd(other)));
        amounts.stream().filter(each -> !each.matches("\\d+")).findFirst().ifPresent(fraction -> {
            throw new BadInputException("the amount " + fraction
                    + (times.equals(BigInteger.ONE)
                            ? " is not written as a whole number; expected"
                            : " is not whole; expected a smaller unit. With every amount times " + times)
                    + ": ponder pour "
                    + String.join(
                            " ",
                            arguments.stream()
                                    .flatMap(each -> scaled(each, times))
                                    .toList()));
        });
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

    private static BigDecimal numerator(String amount) {
        return new BigDecimal(StringUtils.substringBefore(amount, '/').replace(',', '.'));
    }

    /** A decimal takes a power of ten, as a smaller unit would. */
    private static BigInteger denominator(String amount) {
        return amount.contains("/")
                ? new BigInteger(StringUtils.substringAfter(amount, '/'))
                : BigInteger.TEN.pow(
                        Math.max(0, numerator(amount).stripTrailingZeros().scale()));
    }

    private static Stream<String> scaled(ArgSpec argument, BigInteger times) {
        String name = argument instanceof OptionSpec option ? option.longestName() + " " : "";
        if (argument.arity().max() == 0) {
            return Stream.of(name.strip());
        }
        return argument.originalStringValues().stream().map(value -> {
            List<String> whole = amountsIn(argument, value)
                    .map(amount -> numerator(amount)
                            .multiply(new BigDecimal(times))
                            .toBigInteger()
                            .divide(amount.contains("/") ? denominator(amount) : BigInteger.ONE)
                            .toString())
                    .toList();
            return name + (whole.isEmpty() ? Words.forShell(value) : String.join(",", whole));
        });
    }
}
