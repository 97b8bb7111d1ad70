package dev.ponder.app.sheets;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a number as people write it, and refuses one that can be read in two ways. */
final class Numerals {
    private static final Pattern EITHER = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern SIGNED = Pattern.compile(
            "([-+(]?) ?[$\u20ac\u00a3\u00a5\u20b9]? ?(-?)([\\d.,'\u2019 ]*\\d[.,]?)([eE][-+]?\\d{1,4})? ?[$\u20ac\u00a3\u00a5\u20b9]?(\\)?)");

    private Numerals() {}

    /**
     * Returns null if it is no number.
     *
     * @param decimal the mark that the user has named, if any
     * @param trustsPoints whether 1.250 may be taken for a fraction
     */
    static @Nullable BigDecimal read(String written, @Nullable Character decimal, boolean trustsPoints, Asker asker) {
        String text = Normalizer.normalize(written, Normalizer.Form.NFKC).replace('\u2212', '-');
        if (text.matches("[-+]?[\\d.,]+ ?%")) {
            throw new BadInputException(Words.quote(written)
                    + " may be meant as that number or as a hundredth of it; expected it with no %");
        }
        Matcher parts = SIGNED.matcher(text);
        if (text.length() > Json.MAX_DIGITS
                || !parts.matches()
                || parts.group(1).equals("(") == parts.group(5).isEmpty()) {
            return null;
        }
        String digits = parts.group(3).strip();
        if (decimal == null && EITHER.matcher(digits).matches() && !(trustsPoints && digits.contains("."))) {
            throw new BadInputException(Words.quote(written) + " may be " + digits.replaceAll("\\D", "") + " or "
                    + new BigDecimal(digits.replace(',', '.'))
                            .stripTrailingZeros()
                            .toPlainString()
                    + "; expected " + asker.decimal + " to say which mark begins a fraction");
        }
        int mark = decimal != null
                ? digits.lastIndexOf(decimal)
                : Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        boolean fraction = mark >= 0 && digits.indexOf(digits.charAt(mark)) == mark;
        String whole = fraction ? digits.substring(0, mark) : digits;
        String rest = fraction ? digits.substring(mark + 1) : "";
        if (!whole.matches("\\d*|[1-9]\\d{0,2}(\\D)(\\d{2,3}\\1)*\\d{3}")
                || !rest.matches("\\d*")
                || (decimal != null && whole.indexOf(decimal) >= 0)) {
            return null;
        }
        boolean negative = parts.group(1).matches("[-(]") || !parts.group(2).isEmpty();
        return new BigDecimal((negative ? "-0" : "0") + whole.replaceAll("\\D", "") + "." + rest
                + Objects.requireNonNullElse(parts.group(4), ""));
    }
}
