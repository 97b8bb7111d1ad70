package dev.ponder.internal.drl;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.internal.model.Clause;
import dev.ponder.internal.model.Condition;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.Span;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a variable that only some branches of an {@code or} bind, and that is used after it. Drools would throw when another fired. */
record BranchLint(RuleSet source, Consumer<Mistake> mistakes) {
    void check() {
        for (Rule rule : source.customRules()) {
            rule.conditions().flatMap(BranchLint::choicesIn).forEach(choice -> check(rule, choice));
        }
    }

    private static Stream<Condition> choicesIn(Condition condition) {
        if (!(condition instanceof Condition.Group group)
                || (group.kind() != Condition.Kind.OR && group.kind() != Condition.Kind.AND)) {
            return Stream.empty();
        }
        return Stream.concat(
                group.kind() == Condition.Kind.OR ? Stream.of(group) : Stream.empty(),
                group.parts().stream().flatMap(BranchLint::choicesIn));
    }

    private void check(Rule rule, Condition choice) {
        MaskedText code = new MaskedText(source.fileOf(rule));
        List<Clause.Variable> bindings = rule.clauses().stream()
                .flatMap(clause -> clause.variables().stream())
                .filter(variable -> variable.role() != Clause.Role.READ)
                .toList();
        Span all = extentOf(choice);
        // A named consequence may belong to one branch alone.
        boolean named = code.first("\\bthen\\s*\\[", rule.span()).isPresent();
        Span after = new Span(
                all.end(),
                named
                        ? code.first("\\bthen\\s*\\[", rule.span())
                                .orElseThrow()
                                .start()
                        : rule.span().end());
        for (String name : bindings.stream()
                .filter(each -> holds(all, each))
                .map(Clause.Variable::name)
                .distinct()
                .toList()) {
            List<Clause.Variable> own =
                    bindings.stream().filter(each -> each.name().equals(name)).toList();
            // In "$x : ( A() or B() )" every branch binds it.
            boolean forAll = choice.parts().stream()
                    .allMatch(part -> part instanceof Condition.Pattern pattern && name.equals(pattern.variable()));
            if (forAll
                    || !own.stream().allMatch(each -> holds(all, each))
                    || rule.consequence().variables().contains(name)
                    || code.first(
                                    "(?<![\\w$.])" + Pattern.quote(name) + "(?![\\w$])",
                                    name.startsWith("$")
                                            ? after
                                            : rule.consequence().span())
                            .isEmpty()) {
                continue;
            }
            choice.parts().stream()
                    .map(BranchLint::extentOf)
                    .filter(branch -> own.stream().noneMatch(each -> holds(branch, each)))
                    .findFirst()
                    .ifPresent(
                            branch -> mistakes.accept(
                                    code.mistake(
                                            branch.start(),
                                            "the rule " + quote(rule.name()) + " uses " + name + ", which its branch "
                                                    + Words.shorten(
                                                            code.file()
                                                                    .text()
                                                                    .substring(branch.start(), branch.end())
                                                                    .replaceAll("\\s+", " "),
                                                            120)
                                                    + " does not bind; expected every branch of the or to bind it, or a rule for each")));
        }
    }

    /** The parser's span of a group does not always reach to all its parts. */
    private static Span extentOf(Condition condition) {
        List<Span> spans = condition
                .walk()
                .map(Condition::span)
                .filter(span -> span.start() >= 0 && span.end() > span.start())
                .toList();
        return new Span(
                spans.stream().mapToInt(Span::start).min().orElse(0),
                spans.stream().mapToInt(Span::end).max().orElse(0));
    }

    private static boolean holds(Span span, Clause.Variable variable) {
        return span.holds(new Span(variable.offset(), variable.offset() + 1));
    }
}
