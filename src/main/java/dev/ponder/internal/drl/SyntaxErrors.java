package dev.ponder.internal.drl;

import dev.ponder.internal.drools.DrlReader;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Span;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Places what keeps a file from parsing. Drools' parser stops at its first error, and often names a line well past the slip.
 * So a file that fails is cut into its rules and declarations, and each is parsed and looked over by itself.
 */
final class SyntaxErrors {
    private static final String BLOCK_START =
            "(?m)^\\h*(?:rule|declare|function|query|import|global|package)\\h+[\\w\"'\u201c" + MaskedText.QUOTE + "]";
    private static final List<String> KEYWORDS = List.of(StringUtils.split("""
        rule when then end declare import package function query global extends salience enabled no-loop
        ruleflow-group agenda-group activation-group lock-on-active from not exists forall accumulate collect
        eval
        """));
    private static final Pattern TOKEN = Pattern.compile("input '(.*?)'(?: |$)");

    private SyntaxErrors() {}

    /** Reads as much of a file as parses, with the rest blanked out. */
    static ParsedFile readDespite(RuleFile file) {
        MaskedText code = new MaskedText(file);
        List<Mistake> mistakes = new ArrayList<>();
        Complexity.deepBracketIn(code).ifPresent(mistakes::add);
        if (!mistakes.isEmpty()) {
            return unparsed(file, mistakes);
        }
        DrlReader.Result result = DrlReader.read(file);
        boolean lostOnlyRules = true;
        if (result instanceof DrlReader.Refused) {
            StringBuilder rest = new StringBuilder(file.text());
            for (Span block : blocksOf(code)) {
                String alone = "\n".repeat(file.lineAt(block.start()) - 1)
                        + file.text().substring(block.start(), block.end());
                if (DrlReader.read(file.withText(alone)) instanceof DrlReader.Refused failed) {
                    mistakes.add(explain(code, code.trim(block), failed));
                    block.blank(rest);
                    lostOnlyRules &= code.of(block).strip().startsWith("rule");
                }
            }
            result = DrlReader.read(file.withText(rest.toString()));
        }
        if (result instanceof DrlReader.Parsed parsed) {
            mistakes.addAll(parsed.mistakes());
            return new ParsedFile(
                    parsed.model(), mistakes, lostOnlyRules && parsed.mistakes().isEmpty());
        }
        mistakes.add(asParserSays(code, code.trim(code.whole()), (DrlReader.Refused) result));
        return unparsed(file, mistakes);
    }

    static ParsedFile unparsed(RuleFile file, List<Mistake> mistakes) {
        return new ParsedFile(new DrlFile(file.withText(""), DrlFile.NO_PACKAGE, List.of()), mistakes, false);
    }

    private static List<Span> blocksOf(MaskedText code) {
        List<Span> blocks = new ArrayList<>();
        int start = 0;
        for (MatchResult next : code.all(BLOCK_START, code.whole())) {
            blocks.add(new Span(start, next.start()));
            start = next.start();
        }
        blocks.add(new Span(start, code.whole().end()));
        return blocks;
    }

    private static Mistake explain(MaskedText code, Span block, DrlReader.Refused failed) {
        Mistake parsers = asParserSays(code, block, failed);
        // A keyword is found to be missing only at the end, so an earlier complaint is about something else.
        return code.slipIn(block)
                .or(() -> missingKeyword(code, block).filter(missing -> missing.line() <= parsers.line()))
                .orElse(parsers);
    }

    private static Optional<Mistake> missingKeyword(MaskedText code, Span block) {
        String text = code.of(block);
        if (text.startsWith("rule") && code.word("then", block).isEmpty()) {
            int action = code.first("(?i)\\b(then|insert\\w*|modify|update|delete|retract|end)\\b|;\\h*\n", block)
                    .map(MatchResult::start)
                    .orElse(block.end());
            return Optional.of(code.mistake(action, "this is not valid DRL: expected \"then\" after the conditions"));
        }
        if (text.matches("(?s)(rule|query|declare).*")
                && code.word("end", block).isEmpty()) {
            return Optional.of(code.mistake(block.end(), "this is not valid DRL: expected \"end\" after this line"));
        }
        return Optional.empty();
    }

    private static Mistake asParserSays(MaskedText code, Span block, DrlReader.Refused failed) {
        RuleFile file = code.file();
        // An error at the end of the text has no line, or one past the last.
        int last = file.lineAt(block.end());
        int line = failed.line() > 0 ? Math.min(failed.line(), last) : last;
        Matcher found = TOKEN.matcher(failed.error());
        String token = found.find() ? found.group(1) : "";
        String what = token.equals("<eof>")
                ? "it ends too soon"
                : token.isEmpty()
                        ? failed.error().replaceFirst("^\\[ERR \\d+] Line -?\\d+:-?\\d+ ", "")
                        : "unexpected " + Words.quote(token.replace("\"", ""));
        return file.mistake(line, "this is not valid DRL: " + what + advice(code, block, line, token));
    }

    private static String advice(MaskedText code, Span block, int line, String token) {
        String text = code.of(block);
        if (text.startsWith("declare") && code.file().lineAt(block.start()) < line && !token.equals("<eof>")) {
            return "; expected fields written as name : Type, and then \"end\"";
        }
        if (text.matches("(?s)rule\\h+\\w+\\h+\\w.*") && code.file().lineAt(block.start()) == line) {
            return "; expected the rule's name in quotes";
        }
        if (token.equals("@")) {
            return "; expected annotations such as @explain after the rule's name, before attributes such as salience";
        }
        if (code.file().line(line).contains("->")) {
            return "; expected no lambda in a condition, but a function that has it";
        }
        if (token.equals("=")) {
            return "; expected == to compare, or : to bind a variable";
        }
        String source = code.file().line(line).strip();
        Optional<String> keyword = Spelling.nearest(source.split("[^\\w-]", 2)[0], KEYWORDS)
                .filter(near ->
                        !source.startsWith(near + " ") && !source.equals(near) && !source.matches("\\p{Lu}\\w*\\(.*"));
        if (keyword.isPresent()) {
            return "; did you mean " + Words.quote(keyword.get()) + "?";
        }
        return text.startsWith("rule") && code.word("when", block).isEmpty()
                ? "; expected \"when\" before the conditions"
                : "";
    }
}
