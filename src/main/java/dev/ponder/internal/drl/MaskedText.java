package dev.ponder.internal.drl;

import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A file's text with its comments and the insides of its strings blanked out, so that a search finds only code. Every
 * character keeps its offset. It is for wording a mistake, in text that Drools cannot parse or compile.
 */
final class MaskedText {
    /** Only a sentence may run over several lines, so that a lost quote does not swallow the rest of the file. */
    private static final Pattern NOT_CODE =
            Pattern.compile("(?<=@explain\\(\\s{0,9})\"(?:[^\"\\\\]++|\\\\.)*+\"(?=\\s*\\))"
                    + "|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'|//.*|(?s:/\\*.*?\\*/)");

    /** Stands for the quotes around a string, so that any quote left over is one that has no partner. */
    static final char QUOTE = '`';

    private final RuleFile file;
    private final String code;

    MaskedText(RuleFile file) {
        this.file = file;
        StringBuilder masked = new StringBuilder(file.text());
        NOT_CODE.matcher(file.text()).results().forEach(found -> {
            new Span(found.start(), found.end()).blank(masked);
            if (!found.group().startsWith("/")) {
                masked.setCharAt(found.start(), QUOTE);
                masked.setCharAt(found.end() - 1, QUOTE);
            }
        });
        this.code = masked.toString();
    }

    RuleFile file() {
        return file;
    }

    Span whole() {
        return new Span(0, code.length());
    }

    String of(Span span) {
        return code.substring(span.start(), span.end());
    }

    char at(int offset) {
        return code.charAt(offset);
    }

    /** Returns a span without the white space and comments at its ends. */
    Span trim(Span span) {
        String text = of(span);
        int start = span.end() - text.stripLeading().length();
        return new Span(start, start + text.strip().length());
    }

    List<MatchResult> all(String regex, Span span) {
        return Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS)
                .matcher(code)
                .region(span.start(), span.end())
                .useTransparentBounds(true)
                .useAnchoringBounds(false)
                .results()
                .toList();
    }

    Optional<MatchResult> first(String regex, Span span) {
        return all(regex, span).stream().findFirst();
    }

    /** Finds a name that stands as a word of its own. */
    Optional<MatchResult> word(String name, Span span) {
        return first("(?<![\\w$])" + Pattern.quote(name) + "(?![\\w$])", span);
    }

    /** Returns the offset of the bracket that closes the one at this offset, or the end of the file. */
    int partnerOf(int opening) {
        int depth = 0;
        for (int i = opening; i < code.length(); i++) {
            depth += "([{".indexOf(at(i)) >= 0 ? 1 : ")]}".indexOf(at(i)) >= 0 ? -1 : 0;
            if (depth == 0) {
                return i;
            }
        }
        return code.length();
    }

    /** Finds a quote, a comment or a bracket that is not closed, or a character that DRL has no use for. */
    Optional<Mistake> slipIn(Span span) {
        return first("[\u201c\u201d\u2018\u2019]", span)
                .map(found -> mistake(found.start(), "this has a curly quote; expected straight ones (\")"))
                .or(() -> first("/\\*", span)
                        .map(found -> mistake(found.start(), "this comment is not closed; expected */")))
                .or(() -> first("(?<=^|\\s)#", span)
                        .map(found -> mistake(found.start(), "# does not begin a comment in DRL; expected //")))
                .or(() -> first("[\"']", span)
                        .map(found -> mistake(found.start(), "this string is not closed; expected a second quote")))
                .or(() -> first("[\\p{Z}&&[^ ]]|[\\p{Cf}\uff01-\uff5e]", span)
                        .map(found -> mistake(
                                found.start(),
                                "this has the character U+%04X; expected plain ASCII spaces and signs"
                                        .formatted((int) at(found.start())))))
                .or(() -> looseBracketIn(span));
    }

    private Optional<Mistake> looseBracketIn(Span span) {
        Deque<Integer> open = new ArrayDeque<>();
        for (MatchResult found : all("[()\\[\\]{}]|(?m:^\\h*then\\b)", span)) {
            int kind = ")]}".indexOf(found.group());
            if ("([{".contains(found.group())) {
                open.push(found.start());
            } else if (kind >= 0 && !open.isEmpty() && at(open.getFirst()) == "([{".charAt(kind)) {
                open.pop();
            } else if (kind >= 0 && open.stream().noneMatch(offset -> at(offset) == "([{".charAt(kind))) {
                return Optional.of(mistake(
                        found.start(), "this \"" + found.group() + "\" closes nothing; expected brackets in pairs"));
            } else if (!open.isEmpty()) {
                break;
            }
        }
        return Optional.ofNullable(open.peek())
                .map(offset -> mistake(
                        offset,
                        "a \"" + at(offset) + "\" is not closed; expected \"" + ")]}".charAt("([{".indexOf(at(offset)))
                                + "\""));
    }

    Mistake mistake(int offset, String cause) {
        return file.mistakeAt(offset, cause);
    }
}
