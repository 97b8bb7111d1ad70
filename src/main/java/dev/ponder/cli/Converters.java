package dev.ponder.cli;

import dev.ponder.error.BadInputException;
import dev.ponder.limits.LimitText;
import dev.ponder.text.Encoding;
import dev.ponder.text.Words;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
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

    static final class Limit implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return read(text, LimitText::count);
        }
    }

    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return read(text, LimitText::seconds);
        }
    }

    static final class CharacterSet implements ITypeConverter<Charset> {
        @Override
        public Charset convert(String name) {
            return Encoding.named(name)
                    .orElseThrow(() -> new TypeConversionException(
                            Words.quote(name) + "; expected an encoding such as UTF-8, UTF-16LE, windows-1252 or GBK"));
        }
    }

    static <T> T read(String text, Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (BadInputException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }
}
