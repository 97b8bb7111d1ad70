package dev.ponder.app.cli;

import dev.ponder.app.sheets.Dates;
import dev.ponder.coins.Fake;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.Encoding;
import dev.ponder.internal.limits.LimitText;
import dev.ponder.internal.packs.pouring.PouringJson.Minimize;
import dev.ponder.internal.store.LogTime;
import dev.ponder.internal.text.Words;
import java.nio.charset.Charset;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, with messages that say what was expected. */
final class Converters {
    private Converters() {}

    /** A {@code Long} is a count, and so above 0. */
    static CommandLine addTo(CommandLine line) {
        return line.registerConverter(Long.class, from(LimitText::count))
                .registerConverter(Duration.class, from(LimitText::seconds))
                .registerConverter(Instant.class, from(text -> LogTime.parse(text)))
                .registerConverter(
                        Charset.class,
                        name -> Encoding.named(name)
                                .orElseThrow(() ->
                                        refusal(name, "an encoding such as UTF-8, UTF-16LE, windows-1252 or GBK")))
                .registerConverter(TraceOptions.Style.class, choiceOf(TraceOptions.Style.class))
                .registerConverter(Dates.Order.class, choiceOf(Dates.Order.class))
                .registerConverter(PonderCommand.Output.class, choiceOf(PonderCommand.Output.class))
                .registerConverter(Minimize.class, choiceOf(Minimize.class))
                .registerConverter(Fake.class, choiceOf(Fake.class));
    }

    private static <E extends Enum<E>> ITypeConverter<E> choiceOf(Class<E> type) {
        return text -> Words.choice(type, text).orElseThrow(() -> refusal(text, Words.labels(type)));
    }

    private static TypeConversionException refusal(String text, String expected) {
        return new TypeConversionException(Words.quote(text) + "; expected " + expected);
    }

    private static <T> ITypeConverter<T> from(Function<String, T> reader) {
        return text -> {
            try {
                return reader.apply(text);
            } catch (BadInputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }
}
