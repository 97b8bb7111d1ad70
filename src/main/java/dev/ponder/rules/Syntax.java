package dev.ponder.rules;

import dev.ponder.rules.Code.Span;
import dev.ponder.text.Spelling;
import dev.ponder.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.conf.LanguageLevelOption;

/**
 * What Drools' parser makes of a file. That parser stops at its first error, and often names a line well past the slip.
 * So a file that fails is cut into its rules and declarations, and each is parsed and looked over by itself.
 *
 * @param file the text that did parse, with the rest blanked out
 */
record Syntax(RuleFile file, PackageDescr tree, boolean lostOnlyRules) {
    private static final String BLOCK_START =
            "(?m)^\\h*(?:rule|declare|function|query|import|global|package)\\h+[\\w\"'\u201c" + Code.QUOTE + "]";
    private static final List<String> KEYWORDS = List.of(
            "rule",
            "when",
            "then",
            "end",
            "declare",
            "import",
            "package",
            "function",
            "query",
            "global",
            "extends",
            "salience",
            "enabled",
            "no-loop",
            "ruleflow-group",
            "agenda-group",
            "activation-group",
            "lock-on-active",
            "from",
            "not",
            "exists",
            "forall",
            "accumulate",
            "collect",
            "eval");
    private static final Pattern TOKEN = Pattern.compile("input '(.*?)'(?: |$)");

    static Syntax of(RuleFile file, Consumer<Mistake> mistakes) {
        Code code = new Code(file);
        Optional<Mistake> tooDeep = Complexity.deepBracketIn(code);
        if (tooDeep.isPresent()) {
            mistakes.accept(tooDeep.get());
            return unparsed(file);
        }
        Attempt whole = Attempt.on(file, file.text());
        if (whole.tree() != null) {
            return new Syntax(file, whole.tree(), true);
        }
        StringBuilder rest = new StringBuilder(file.text());
        boolean onlyRules = true;
        for (Span block : blocksOf(code)) {
            String before = "\n".repeat(file.lineAt(block.start()) - 1);
            Attempt alone = Attempt.on(file, before + file.text().substring(block.start(), block.end()));
            if (alone.tree() == null) {
                mistakes.accept(explain(code, code.trim(block), alone));
                Code.blank(rest, block);
                onlyRules &= code.of(block).strip().startsWith("rule");
            }
        }
        Attempt mended = Attempt.on(file, rest.toString());
        if (mended.tree() == null) {
            mistakes.accept(asParserSays(code, code.trim(code.whole()), mended));
            return unparsed(file);
        }
        return new Syntax(new RuleFile(file.path(), rest.toString()), mended.tree(), onlyRules);
    }

    private static Syntax unparsed(RuleFile file) {
        return new Syntax(new RuleFile(file.path(), ""), new PackageDescr(), false);
    }

    private record Attempt(@Nullable PackageDescr tree, int line, String error) {
        static Attempt on(RuleFile file, String text) {
            return CompilerThread.run(List.of(file), () -> parse(text));
        }

        private static Attempt parse(String text) {
            // The DRL10 parser overlooks a missing "end" and rejects "agenda-group".
            DrlParser parser = new DrlParser(LanguageLevelOption.DRL6);
            try {
                PackageDescr tree = parser.parse(false, text);
                if (!parser.hasErrors()) {
                    return new Attempt(tree == null ? new PackageDescr() : tree, 0, "");
                }
                DroolsError first = parser.getErrors().get(0);
                return new Attempt(null, first.getLines().length > 0 ? first.getLines()[0] : 0, first.getMessage());
            } catch (StackOverflowError e) {
                return new Attempt(null, 0, Complexity.TOO_LONG);
            } catch (DroolsParserException e) {
                return new Attempt(null, 0, String.valueOf(e.getMessage()));
            }
        }
    }

    private static List<Span> blocksOf(Code code) {
        List<Span> blocks = new ArrayList<>();
        int start = 0;
        for (MatchResult next : code.all(BLOCK_START, code.whole())) {
            blocks.add(new Span(start, next.start()));
            start = next.start();
        }
        blocks.add(new Span(start, code.whole().end()));
        return blocks;
    }

    private static Mistake explain(Code code, Span block, Attempt failed) {
        Mistake parsers = asParserSays(code, block, failed);
        // A keyword is found to be missing only at the end, so an earlier complaint is about something else.
        return code.slipIn(block)
                .or(() -> missingKeyword(code, block).filter(missing -> missing.line() <= parsers.line()))
                .orElse(parsers);
    }

    private static Optional<Mistake> missingKeyword(Code code, Span block) {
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

    private static Mistake asParserSays(Code code, Span block, Attempt failed) {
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

    private static String advice(Code code, Span block, int line, String token) {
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
