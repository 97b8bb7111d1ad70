package dev.ponder.rules;

import static dev.ponder.text.Words.quote;

import dev.ponder.rules.Part.Piece;
import dev.ponder.text.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what Drools compiles without a word, but that cannot be meant. */
final class Lint {
    private static final List<String> ANNOTATIONS =
            List.of("explain", "given", "answer", "bookkeeping", "citesAllGivens");
    private static final List<String> GROUPS = List.of("next", "verdict", "MAIN");
    private static final Pattern GROUP = Pattern.compile("(?:ruleflow|agenda)-group\\s+\"(.*?)\"");

    private final RuleSet source;
    private final List<Part> parts;
    private final Consumer<Mistake> mistakes;

    Lint(RuleSet source, Consumer<Mistake> mistakes) {
        this.source = source;
        this.parts = source.parts();
        this.mistakes = mistakes;
    }

    void check() {
        rivalTypes();
        for (Part part : parts) {
            misspeltAnnotations(part);
            if (part.kind() == Part.Kind.TYPE) {
                repeatedFields(part);
            } else if (part.kind() == Part.Kind.RULE) {
                idleGroup(part);
                unboundVariables(part);
                reboundVariables(part);
            }
        }
    }

    private void report(Part part, int offset, String cause) {
        mistakes.accept(part.code().mistake(offset, cause));
    }

    /** Drools keeps one of two declarations in a package, and a problem names a given type without its package. */
    private void rivalTypes() {
        List<FactKind> types = source.declaredTypes().stream()
                .filter(type -> !type.fields().isEmpty())
                .toList();
        for (int i = 0; i < types.size(); i++) {
            FactKind type = types.get(i);
            types.stream()
                    .limit(i)
                    .filter(other -> other.fullName().equals(type.fullName())
                            ? !other.fields().equals(type.fields())
                            : other.name().equals(type.name()) && other.given() && type.given())
                    .findFirst()
                    .ifPresent(rival -> source.files().stream()
                            .filter(file -> file.path().equals(type.file()))
                            .forEach(file -> mistakes.accept(file.mistake(type.line(), type.clashWith(rival)))));
        }
    }

    /** Drools keeps only the last field of a name. */
    private void repeatedFields(Part type) {
        Set<String> names = new HashSet<>();
        for (MatchResult field : type.code().all("(?m)(?:^|;)\\h*(\\w+)\\h*:", type.span())) {
            if (!names.add(field.group(1))) {
                report(
                        type,
                        field.start(1),
                        "the field " + quote(field.group(1)) + " is declared already; expected it once");
            }
        }
    }

    private void misspeltAnnotations(Part part) {
        for (MatchResult written : part.code().all("@(\\w+)", part.span())) {
            String name = written.group(1);
            Spelling.nearest(name, ANNOTATIONS)
                    .filter(near -> !near.equals(name) && Math.abs(near.length() - name.length()) < 2)
                    .ifPresent(near ->
                            report(part, written.start(), "@" + name + " does nothing; did you mean @" + near + "?"));
        }
    }

    private void idleGroup(Part rule) {
        rule.code().first("(?:ruleflow|agenda)-group", rule.span()).ifPresent(attribute -> {
            Matcher named = GROUP.matcher(rule.code().file().text())
                    .region(attribute.start(), rule.span().end());
            if (named.lookingAt() && !GROUPS.contains(named.group(1)) && !mayGetFocus(named.group(1))) {
                report(
                        rule,
                        attribute.start(),
                        "nothing gives the group " + quote(named.group(1)) + " the focus, so this rule never fires; "
                                + Spelling.hint(named.group(1), GROUPS));
            }
        });
    }

    private boolean mayGetFocus(String group) {
        Pattern focus = Pattern.compile(
                "auto-focus|(setFocus|getAgendaGroup)\\s*\\(\\s*+([^\")]|\"" + Pattern.quote(group) + "\")");
        return source.files().stream()
                .anyMatch(file -> focus.matcher(file.text()).find());
    }

    /** After {@code contains} and the like, Drools does not notice until the condition is tested. */
    private void unboundVariables(Part rule) {
        Set<String> bound = rule.variables(parts);
        rule.pieces().stream()
                .filter(Piece::condition)
                .flatMap(condition -> rule.code().all("(?<![\\w$])\\$\\w+", condition.span()).stream())
                .filter(used -> !bound.contains(used.group())
                        && parts.stream().noneMatch(part -> part.name().equals(used.group())))
                .findFirst()
                .ifPresent(used -> report(rule, used.start(), Causes.noVariable(used.group(), bound)));
    }

    /** It looks like a join, but the second binding merely hides the first. */
    private void reboundVariables(Part rule) {
        Set<String> bound = new HashSet<>();
        for (Piece condition : rule.pieces().stream().filter(Piece::condition).toList()) {
            List<MatchResult> bindings = rule.code().all("(\\$\\w+)\\s*:(?!=)", condition.span());
            if (rule.code().first("\\?", condition.span()).isPresent()) {
                continue;
            }
            bindings.stream()
                    .filter(binding -> bound.contains(binding.group(1)))
                    .forEach(binding -> report(
                            rule,
                            binding.start(),
                            "the variable " + quote(binding.group(1))
                                    + " is bound already, and this compares nothing; expected == " + binding.group(1)
                                    + ", or another name"));
            if (rule.code()
                    .first("\\b(not|exists|forall|acc|accumulate|collect|groupby)\\b", condition.span())
                    .isEmpty()) {
                bindings.forEach(binding -> bound.add(binding.group(1)));
            }
        }
    }
}
