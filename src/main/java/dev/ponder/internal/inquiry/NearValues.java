package dev.ponder.internal.inquiry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;

/** The values that a number or a date might have in its place, counted in its smallest steps: ones, hundredths or days. */
record NearValues(
        BigInteger start,
        Function<String, Optional<BigInteger>> read,
        Function<BigInteger, JsonNode> write,
        boolean dates) {
    private static final String DATE = "\\d{4}-\\d\\d-\\d\\d";
    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

    static Optional<NearValues> of(JsonNode value) {
        String text = value.asText();
        if (value.isTextual() && text.matches(DATE + "(T.*)?")) {
            String day = text.substring(0, "2026-01-01".length());
            Function<String, Optional<BigInteger>> read = each -> Optional.of(each)
                    .filter(date -> date.matches(DATE))
                    .map(date -> DateTimeFormatter.ISO_LOCAL_DATE
                            .withResolverStyle(ResolverStyle.LENIENT)
                            .parse(date, LocalDate::from))
                    .map(date -> BigInteger.valueOf(date.toEpochDay()));
            return Optional.of(new NearValues(
                    read.apply(day).orElseThrow(),
                    read,
                    other -> TextNode.valueOf(
                            LocalDate.ofEpochDay(other.longValue() % LAST_DAY) + text.substring(day.length())),
                    true));
        }
        if (!value.isNumber() && !(value.isTextual() && text.matches("-?\\d+\\.\\d+"))) {
            return Optional.empty();
        }
        int places = value.isIntegralNumber() ? 0 : Math.max(2, new BigDecimal(text).scale());
        Function<BigDecimal, BigInteger> steps =
                number -> number.movePointRight(places).toBigInteger();
        return Optional.of(new NearValues(
                steps.apply(new BigDecimal(text)),
                each -> Optional.of(each)
                        .filter(NumberUtils::isParsable)
                        .map(BigDecimal::new)
                        .map(steps),
                count -> {
                    BigDecimal number = new BigDecimal(count, places);
                    return value.isTextual()
                            ? TextNode.valueOf(number.toPlainString())
                            : places == 0
                                    ? BigIntegerNode.valueOf(count)
                                    : DecimalNode.valueOf(number.setScale(Math.max(
                                            0, number.stripTrailingZeros().scale())));
                },
                false));
    }

    /** Returns values to try: those at and beside some hints, nearest first, and then ever further ones. What is not negative stays so. */
    Stream<BigInteger> trials(List<String> hints) {
        BigInteger reach = dates ? BigInteger.valueOf(366) : start.abs().max(BigInteger.TEN);
        Stream<BigInteger> near = hints.stream()
                .flatMap(hint -> read.apply(hint).stream())
                .flatMap(hint -> Stream.of(hint, hint.add(BigInteger.ONE), hint.subtract(BigInteger.ONE)))
                .sorted(Comparator.comparing(each -> each.subtract(start).abs()));
        Stream<BigInteger> far = IntStream.of(1, -1, 4, 30, -30, 1000)
                .mapToObj(times -> start.add(reach.multiply(BigInteger.valueOf(times))));
        return Stream.concat(near, far)
                .map(each -> dates || start.signum() < 0 ? each : each.max(BigInteger.ZERO))
                .filter(each -> !each.equals(start))
                .distinct();
    }
}
