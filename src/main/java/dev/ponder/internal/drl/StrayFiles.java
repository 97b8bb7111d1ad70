package dev.ponder.internal.drl;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ponder.error.RuleFailureException;
import dev.ponder.internal.model.PackFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOSupplier;

/** Refuses a file that looks like rules and would not be loaded, so that no rule is left out in silence. */
final class StrayFiles {
    /** What editors and {@code patch} leave behind, and what says that a file is not meant. */
    private static final Pattern SET_ASIDE =
            Pattern.compile("(?is)~\\$.*|#.*#|.*(~|___|\\.(bak|backup|orig|rej|old|swp|tmp|save|off|disabled))");

    private static final Pattern NOT_DRL = Pattern.compile("(?is).*\\.(dmn|dslr?|drt|gdst)");
    private static final Pattern WORKBOOK = Pattern.compile("(?is).*\\.(xls[xmb]?|ods)");
    private static final Pattern HAS_TABLE = Pattern.compile("(?im)(^|[,;\t|])\"?RuleTable\\b");
    private static final Pattern MISNAMED = Pattern.compile("(?is).*\\.r?drl(\\W.*)?");

    /** No other file is opened: closing a database's file would release this program's locks on it. */
    private static final Pattern MAY_BE_TEXT = Pattern.compile("(?is)[^.]*|.*\\.(te?xt|d[rl]{1,3}|drools|rules?)");

    private static final Pattern BEGINS_AS_DRL = Pattern.compile(
            "(?:[\\s\\uFEFF;]++|//.*+|(?s:/\\*.*?\\*/)|(?:package|import|global|dialect)\\h[^;\n]*+)*+"
                    + "(?:(?:rule|query)\\s+[\"']|rule\\s+\\w+\\s+(?:when|salience|@)|declare\\s+(?:enum\\s+)?\\w+\\s+(?:@|\\w+\\s*:)|function\\s+\\S+\\s+\\w+\\s*\\()");

    private static final int BEGINNING = 8192;

    private StrayFiles() {}

    static void refuse(String path, IOSupplier<InputStream> content) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (SET_ASIDE.matcher(name).matches() || ("/" + path).contains("/.")) {
            return;
        }
        if (name.matches("(?i)pack\\.ya?ml(\\.txt)?")) {
            throw new RuleFailureException(path + ": this is not read; expected " + PackFile.NAME
                    + ", spelt so, at the top of its pack's subfolder");
        }
        if (NOT_DRL.matcher(name).matches()) {
            throw new RuleFailureException(
                    path
                            + ": rules in this form are not loaded; expected them as DRL or as a decision table or, to leave it out, a name that ends in .off");
        }
        boolean csv = name.matches("(?is).*\\.[ct]sv");
        if (path.contains("/")
                && !path.matches("(?s)[^/]+/cases/.*")
                && (csv
                        ? HAS_TABLE.matcher(beginningOf(content)).find()
                        : WORKBOOK.matcher(name).matches())) {
            throw new RuleFailureException(path + ": this is not loaded; expected a decision table saved as "
                    + name.replaceFirst("(?is)(\\.drl)?\\.[^.]*$", "")
                    + (csv ? ".drl.csv" : name.matches("(?is).*\\.xls") ? ".drl.xls" : ".drl.xlsx")
                    + ", and any other sheet in cases/ or outside the pack");
        }
        if (MISNAMED.matcher(name).matches()
                || (path.contains("/")
                        && MAY_BE_TEXT.matcher(name).matches()
                        && BEGINS_AS_DRL.matcher(beginningOf(content)).lookingAt())) {
            throw new RuleFailureException(
                    path + ": this looks like rules, but only a file that ends in .drl is loaded; expected the name "
                            + name.replaceFirst("(?is)\\.r?drl(\\W.*)?$|\\.[^.]*$", "")
                            + ".drl or, to leave it out, one that ends in .off");
        }
    }

    private static String beginningOf(IOSupplier<InputStream> content) {
        try (InputStream in = content.get()) {
            return new String(in.readNBytes(BEGINNING), UTF_8);
        } catch (IOException unreadable) {
            return "";
        }
    }
}
