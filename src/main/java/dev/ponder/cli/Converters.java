package dev.ponder.cli;

import dev.ponder.text.Typing;
import dev.ponder.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, with messages that say what was expected. */
final class Converters {
    private Converters() {}

    /** One of an enum's constants, in any letter case. */
    static <E extends Enum<E>> ITypeConverter<E> choiceOf(Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        return text -> choices.stream()
                .filter(choice -> Words.label(choice).equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException(Words.quote(text) + "; expected "
                        + Words.or(choices.stream().map(Words::label).toList())));
    }

    /** A limit: a whole number above zero, perhaps with separators between the thousands. */
    static final class Limit implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            String digits = Typing.plain(text).replaceAll("[,_](?=\\d{3}(\\D|$))", "");
            if (!digits.matches("0*[1-9]\\d*")) {
                throw new TypeConversionException(Words.quote(text) + "; expected a whole number above 0");
            }
            return Typing.wholeNumber(digits, "the limit");
        }
    }

    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            String number = Typing.plain(text);
            if (!number.matches("\\d*\\.?\\d+") || new BigDecimal(number).signum() == 0) {
                throw new TypeConversionException(Words.quote(text) + "; expected seconds above 0, such as 30 or 0.5");
            }
            BigDecimal nanos = new BigDecimal(number).movePointRight(9).setScale(0, RoundingMode.UP);
            return Duration.ofNanos(Typing.clamp(nanos.toBigInteger()));
        }
    }
}
