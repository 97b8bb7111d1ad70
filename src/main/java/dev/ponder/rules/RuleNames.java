package dev.ponder.rules;

import java.util.HexFormat;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.drools.util.StringUtils;

/**
 * Drools pastes a rule's name into the Java that it generates, as it is, both in a string and in a comment. So it is
 * given a name in which whatever would end those is spelt out, and all that Ponder shows has the name as it was written.
 */
final class RuleNames {
    private static final Pattern UNSAFE = Pattern.compile("[\"\\\\\n\r]|(?<=\\*)/");
    private static final String NAME = "\\b(?:rule|query|extends)\\s*+" + Code.QUOTE + "( *+)" + Code.QUOTE;

    private RuleNames() {}

    /** Returns the name that Drools knows a rule by. */
    static String compiled(String name) {
        return UNSAFE.matcher(name)
                .replaceAll(found ->
                        "%" + HexFormat.of().toHexDigits((byte) found.group().charAt(0)));
    }

    static RuleFile in(RuleFile file) {
        if (!file.text().contains("\\")
                && !file.text().contains("*/")
                && !file.text().contains("'")) {
            return file;
        }
        Code code = new Code(file);
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (MatchResult literal : code.all(NAME, code.whole())) {
            String name = StringUtils.unescapeJava(file.text().substring(literal.start(1), literal.end(1)));
            if (!compiled(name).equals(name)) {
                text.append(file.text(), copied, literal.start(1) - 1).append('"' + compiled(name) + '"');
                copied = literal.end();
            }
        }
        return new RuleFile(file.path(), text + file.text().substring(copied));
    }
}
