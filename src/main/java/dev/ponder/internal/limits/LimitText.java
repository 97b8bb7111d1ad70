package dev.ponder.internal.limits;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.text.TypedText;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Limits as people write them, in an option or in a request. */
public final class LimitText {
    private LimitText() {}

    /** Reads a whole number above zero, perhaps with separators between the thousands. */
    public static long count(String text) {
        String digits = TypedText.plain(text).replaceAll("[,_](?=\\d{3}(\\D|$))", "");
        if (!digits.matches("0*[1-9]\\d*")) {
            throw new BadInputException(Words.quote(text) + "; expected a whole number above 0");
        }
        return TypedText.wholeNumber(digits, "the limit");
    }

    public static Duration seconds(String text) {
        String number = TypedText.plain(text);
        if (!number.matches("\\d+|\\d*\\.\\d+") || new BigDecimal(number).signum() == 0) {
            throw new BadInputException(Words.quote(text) + "; expected seconds above 0, such as 30 or 0.5");
        }
        BigDecimal nanos = new BigDecimal(number).movePointRight(9).setScale(0, RoundingMode.UP);
        return Duration.ofNanos(TypedText.clamp(nanos.toBigInteger()));
    }

    /** Returns {@code 0.5 s}. */
    public static String of(Duration time) {
        return BigDecimal.valueOf(TimeUnit.NANOSECONDS.convert(time), 9)
                        .stripTrailingZeros()
                        .toPlainString() + " s";
    }
}
