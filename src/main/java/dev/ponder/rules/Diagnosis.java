package dev.ponder.rules;

import dev.ponder.error.RuleFailureException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the place of a compile error. Drools reports most at line -1 or in generated code, so this compiles ever
 * smaller parts of the rules until one rule is left, and then looks in it for the name that Drools complained of.
 */
final class Diagnosis {
    /** Drools' and the Java compiler's ways of naming something that they do not know. */
    private static final List<Pattern> UNKNOWN_NAME = List.of(
            Pattern.compile("(?:Unknown field|Unable to parse left part of expression:) ([\\w$]+)"),
            Pattern.compile(
                    "(?:Unable to find class|Unable to resolve (?:Object)?[Tt]ype|Unknown (?:type|class))\\W+([\\w$.]+)"),
            Pattern.compile("([\\w$.]+) cannot be resolved"),
            Pattern.compile("The (?:method|constructor) ([\\w$]+)\\("),
            Pattern.compile("(?:Method|method|Variable|variable|declaration):? '?([\\w$]+)"));

    private final RuleSet source;

    Diagnosis(RuleSet source) {
        this.source = source;
    }

    RuleFailureException locate(String wholeError) {
        Build declarations = compile(List.of());
        if (declarations.base() == null) {
            return outsideRules(declarations.error());
        }
        // A rule comes after any that it extends, so the shortest prefix that fails ends with the rule at fault.
        List<RuleDefinition> rules = source.rules().stream()
                .sorted(Comparator.comparing((RuleDefinition rule) -> rule.parent() != null)
                        .thenComparingInt(RuleDefinition::start))
                .toList();
        String error = wholeError;
        int compiles = 0;
        int fails = rules.size();
        while (fails - compiles > 1) {
            int middle = (compiles + fails) / 2;
            Build build = compile(rules.subList(0, middle));
            if (build.base() == null) {
                fails = middle;
                error = build.error();
            } else {
                compiles = middle;
            }
        }
        RuleDefinition rule = rules.get(fails - 1);
        long line = rule.ref().line() + lineOfName(error, rule.text()).orElse(0L);
        return new RuleFailureException(
                rule.ref().file() + ":" + line + ": the rule \"" + rule.name() + "\" does not compile: " + tidy(error));
    }

    private Build compile(List<RuleDefinition> rules) {
        return Build.of(source.files(rules::contains), false);
    }

    /** The fault is in an import, a declaration, a function or a query. */
    private RuleFailureException outsideRules(String error) {
        List<String> custom = source.ref().custom();
        String place = source.files(rule -> false).stream()
                .filter(file -> custom.contains(file.path()))
                .flatMap(file -> lineOfName(error, file.text()).map(line -> file.path() + ":" + (line + 1)).stream())
                .findFirst()
                .orElse(String.join(", ", custom));
        return new RuleFailureException(place + ": the declarations do not compile: " + tidy(error));
    }

    /** Returns how many lines into the code the name in an error first stands, outside strings and comments. */
    private static Optional<Long> lineOfName(String error, String text) {
        String code = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|//.*|(?s:/\\*.*?\\*/)")
                .matcher(text)
                .replaceAll(skipped -> skipped.group().replaceAll("[^\n]", ""));
        return UNKNOWN_NAME.stream()
                .map(wording -> wording.matcher(error))
                .filter(Matcher::find)
                .map(named -> Pattern.compile("(?<![\\w$])" + Pattern.quote(named.group(1)) + "(?![\\w$])"))
                .map(name -> name.matcher(code))
                .filter(Matcher::find)
                .map(found ->
                        code.chars().limit(found.start()).filter(c -> c == '\n').count())
                .findFirst();
    }

    private static String tidy(String error) {
        return error.strip()
                .lines()
                .findFirst()
                .orElse("")
                .replaceAll("^\\w*(Error|Exception)\\w*: ", "")
                .replaceAll("(class )?dev\\.ponder\\.\\w+\\.(?=[A-Z])", "");
    }
}
