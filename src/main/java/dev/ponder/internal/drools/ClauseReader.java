package dev.ponder.internal.drools;

import dev.ponder.internal.model.Clause;
import dev.ponder.internal.model.Condition;
import dev.ponder.internal.model.Condition.Kind;
import dev.ponder.internal.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.AndDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;

/** Reads a rule's conditions into the model. */
record ClauseReader(Tokens tokens) {
    private static final Map<Class<?>, Kind> KINDS = Map.of(
            AndDescr.class,
            Kind.AND,
            OrDescr.class,
            Kind.OR,
            NotDescr.class,
            Kind.NOT,
            ExistsDescr.class,
            Kind.EXISTS,
            ForallDescr.class,
            Kind.FORALL);

    /** The first clause begins at the token given. The parser leaves out the brackets around a group of conditions. */
    List<Clause> read(List<BaseDescr> conditions, int first) {
        List<Clause> clauses = new ArrayList<>();
        int next = first;
        for (int i = 0; i < conditions.size(); ) {
            int start = next;
            for (int depth = 0, end = tokens.at(conditions.get(i).getEndCharacter());
                    next == start || next < end || depth > 0; ) {
                depth += tokens.nesting(next++);
            }
            Span span = tokens.span(start, next - 1);
            List<Condition> inside = new ArrayList<>();
            do {
                inside.add(condition(conditions.get(i++)));
            } while (i < conditions.size() && conditions.get(i).getEndCharacter() <= span.end());
            Operands operands = new Operands(tokens);
            clauses.add(
                    new Clause(span, inside, variablesIn(span), operands.respelt(span), operands.partlyBound(span)));
        }
        return clauses;
    }

    private Condition condition(BaseDescr descr) {
        Span span = DrlReader.spanOf(descr);
        if (descr instanceof PatternDescr pattern) {
            BaseDescr input = pattern.getSource() instanceof AccumulateDescr total
                    ? total.getInput()
                    : pattern.getSource() instanceof CollectDescr all ? all.getInputPattern() : null;
            String type = String.valueOf(pattern.getObjectType());
            List<Condition> parts = input == null ? List.of() : List.of(condition(input));
            return new Condition.Pattern(span, type, pattern.getIdentifier(), constraintsOf(type, span), parts);
        }
        List<? extends BaseDescr> parts =
                descr instanceof ConditionalElementDescr group ? group.getDescrs() : List.of();
        Kind kind = KINDS.getOrDefault(descr.getClass(), Kind.EVAL);
        return new Condition.Group(
                span, kind, parts.stream().map(this::condition).toList());
    }

    /** A bare {@code accumulate} is a pattern that nobody wrote, and has none. */
    private Span constraintsOf(String type, Span pattern) {
        int opening =
                tokens.in(pattern).filter(i -> tokens.is(i, "(")).findFirst().orElse(-1);
        if (opening <= 0 || !type.endsWith(tokens.word(opening - 1))) {
            return new Span(0, 0);
        }
        Span brackets = tokens.span(opening, tokens.partnerOf(opening));
        return new Span(brackets.start() + 1, brackets.end() - 1);
    }

    private List<Clause.Variable> variablesIn(Span clause) {
        List<Clause.Variable> variables = new ArrayList<>();
        int choices = 0;
        for (int i : tokens.in(clause).toArray()) {
            // The colon of "a ? b : c" binds nothing.
            choices +=
                    tokens.is(i, "?") && i > tokens.at(clause.start()) ? 1 : tokens.is(i, ":") && choices > 0 ? -1 : 0;
            Clause.Role role = tokens.is(i + 1, ":") && choices == 0
                    ? Clause.Role.BOUND
                    : tokens.is(i + 1, ":=") || isPositional(i) || tokens.isDeclared(i)
                            ? Clause.Role.UNIFIED
                            : Clause.Role.READ;
            if (tokens.word(i).startsWith("$") || (tokens.isName(i) && role != Clause.Role.READ)) {
                variables.add(new Clause.Variable(
                        tokens.word(i), tokens.name(i).span().start(), role));
            }
        }
        return variables;
    }

    private boolean isPositional(int argument) {
        int end = argument + 1;
        while (tokens.word(argument).startsWith("$") && tokens.is(end, ",")) {
            end += 2;
        }
        return tokens.is(end, ";") && tokens.is(argument - 1, "(", ",");
    }
}
