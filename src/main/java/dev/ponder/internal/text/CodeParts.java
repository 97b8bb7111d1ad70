package dev.ponder.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a stretch of DRL or Java at a separator, but not inside brackets or strings. */
public final class CodeParts {
    private CodeParts() {}

    public static List<String> split(String code, String separator) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int from = 0;
        Matcher token = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|[()\\[\\]{}]|" + Pattern.quote(separator))
                .matcher(code);
        while (token.find()) {
            depth += "([{".contains(token.group()) ? 1 : ")]}".contains(token.group()) ? -1 : 0;
            if (depth == 0 && token.group().equals(separator)) {
                parts.add(code.substring(from, token.start()).strip());
                from = token.end();
            }
        }
        parts.add(code.substring(from).strip());
        return parts;
    }
}
