package dev.ponder.internal.text;

import dev.ponder.error.BadInputException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Undoes what web pages and input methods do to typed text. */
public final class TypedText {
    private static final int FULL_WIDTH_OFFSET = 0xff01 - '!';
    private static final String BLANKS = " \t\n\013\f\r";
    private static final Pattern DIGITS = Pattern.compile("\\+?[0-9]+");

    private TypedText() {}

    /** Returns the text with odd spaces as plain ones, full-width forms as ASCII, and no zero-width marks. */
    public static String plain(String text) {
        if (isPlain(text)) {
            return text;
        }
        StringBuilder plain = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (!isInvisible(c)) {
                plain.append(plain(c));
            }
        }
        return plain.toString();
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80 || isInvisible(text.charAt(i))) {
                return false;
            }
        }
        return true;
    }

    /** Returns the ASCII character that this one stands for, or the character itself. */
    public static char plain(char c) {
        if (c < 0x80) {
            return c;
        }
        if (c >= 0xff01 && c <= 0xff5e) {
            return (char) (c - FULL_WIDTH_OFFSET);
        }
        return Character.isSpaceChar(c) || isInvisible(c) ? ' ' : c;
    }

    /** Zero-width spaces, stray byte-order marks, and the end-of-file mark of DOS. */
    private static boolean isInvisible(char c) {
        return c == 0x200b || c == 0x2060 || c == 0xfeff || c == 0x1a;
    }

    /** Returns the words of a line, once it is made {@linkplain #plain(String) plain}. */
    public static List<String> words(String line) {
        return Arrays.asList(StringUtils.split(plain(line).strip(), BLANKS));
    }

    /** Refuses a name that could not be told from no name, or that UTF-8 cannot hold. */
    public static void checkName(String name, String owner, String pointer) {
        if (name.isBlank()) {
            throw new BadInputException("a " + owner + "'s name is empty; expected at least one character", pointer);
        }
        if (hasHalfAPair(name)) {
            throw new BadInputException(
                    "a " + owner + "'s name has half of a surrogate pair in it; expected valid Unicode", pointer);
        }
    }

    /** Returns whether a text has half of a surrogate pair in it. */
    public static boolean hasHalfAPair(String text) {
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int point = text.codePointAt(i);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) {
                return true;
            }
        }
        return false;
    }

    /** Reads a whole number of zero or more. One too large for a long becomes {@link Long#MAX_VALUE}. */
    public static long wholeNumber(String word, String what) {
        String digits = plain(word).strip();
        if (!DIGITS.matcher(digits).matches()) {
            throw new BadInputException(what + " is " + Words.quote(word) + "; expected a whole number, 0 or more");
        }
        // Parsing takes quadratic time, and a number this long is past every limit.
        return digits.length() > 100 ? Long.MAX_VALUE : clamp(new BigInteger(digits));
    }

    /** Reads whole numbers with commas between them: {@code 4,4,0}. */
    public static long[] wholeNumbers(String list, String what) {
        return Arrays.stream(plain(list).split(",", -1))
                .mapToLong(word -> wholeNumber(word, what))
                .toArray();
    }

    /** Returns a number of zero or more as a long, or {@link Long#MAX_VALUE} if it does not fit. */
    public static long clamp(BigInteger number) {
        return number.bitLength() < Long.SIZE ? number.longValue() : Long.MAX_VALUE;
    }
}
