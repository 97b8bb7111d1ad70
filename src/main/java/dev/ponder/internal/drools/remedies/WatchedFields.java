package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * After a {@code modify}, Drools tests a condition again only if it takes that to read a changed field. It overlooks what an
 * {@code eval} or a function reads, and takes {@code Math.abs( balance ) > 100} to read every field, so that a rule loops. This
 * has each pattern watch the fields that the code does read.
 */
final class WatchedFields {
    /** Drools counts this among every type's fields, and no setter changes it. */
    static final String NOTHING = "this";

    static final String ALL = "*";

    private WatchedFields() {}

    static void mend(GeneratedRule rule) {
        rule.calls("accFunction").forEach(function -> watchTotal(rule, function));
        for (GeneratedRule.Part part : rule.conditions()) {
            part.variables().forEach((parameter, variable) -> {
                Class<?> type = rule.typeOf(variable);
                if (!mayChange(type)) {
                    return;
                }
                Set<String> fields = new TreeSet<>();
                new FieldReader(rule.types, type, fields).read(part.code(), parameter.getNameAsString());
                if (part.is("expr", "bind") && part.pattern().equals(Optional.of(variable))) {
                    if (rule.closesTraps()) {
                        reactOn(part, fields);
                    } else {
                        addPlainReads(part, parameter.getNameAsString(), fields);
                    }
                } else if (rule.closesTraps() && !fields.isEmpty()) {
                    watch(rule, variable, fields);
                } else if (part.is("expr")) {
                    leaveUnwatched(
                            rule,
                            variable,
                            fields,
                            " of " + parameter.getName() + " in an eval or a function",
                            "a constraint on it, or @watch");
                }
            });
        }
    }

    static boolean mayChange(Class<?> type) {
        return !type.isRecord() && !type.isEnum() && !type.getName().matches("java\\..*|dev\\.ponder\\.\\w+\\.\\w+");
    }

    /** Inline code and a user's own function are given the whole fact. */
    private static void watchTotal(GeneratedRule rule, MethodCallExpr function) {
        String name = function.getArgument(0).toString().replace("::new", "");
        String variable = function.getArguments().getLast().orElseThrow().toString();
        Class<?> type = rule.typeOf(variable);
        if (name.contains("org.drools.") || !mayChange(type) || type == Object.class) {
            return;
        }
        Set<String> fields = new TreeSet<>();
        GeneratedRule.inlineTotals(rule.model)
                .filter(inline -> inline.getNameAsString().equals(name))
                .findFirst()
                .map(inline -> inline.getMethodsByName("accumulate").get(0))
                .ifPresentOrElse(
                        action -> new FieldReader(rule.types, type, fields)
                                .read(action, action.getParameter(1).getNameAsString()),
                        () -> fields.add(ALL));
        watch(rule, variable, fields);
    }

    /** Where the fact itself is passed on, Drools' choice stands: a program may count on its reacting to every field. */
    private static void addPlainReads(GeneratedRule.Part part, String fact, Set<String> fields) {
        boolean plain = part
                .code()
                .findAll(NameExpr.class, use -> use.getNameAsString().equals(fact))
                .stream()
                .allMatch(use -> use.getParentNode().orElse(null) instanceof MethodCallExpr call
                        && GeneratedRule.isCalledOn(call, use));
        if (plain && !fields.isEmpty() && !fields.contains(ALL)) {
            part.argument("reactOn")
                    .ifPresent(theirs -> theirs.getArguments()
                            .forEach(field ->
                                    fields.add(field.asStringLiteralExpr().asString())));
            reactOn(part, fields);
        }
    }

    /** Tells of each of these fields that a variable's pattern does not watch. */
    static void leaveUnwatched(GeneratedRule rule, String variable, Set<String> fields, String where, String expected) {
        fields.stream()
                .filter(field -> !isWatched(rule, variable, field))
                .forEach(field -> rule.leave(
                        "reads " + (field.equals(ALL) ? "fields" : field) + where
                                + ", and is not tested again when a rule modifies that; expected " + expected,
                        rule.typeOf(variable),
                        field));
    }

    private static boolean isWatched(GeneratedRule rule, String variable, String field) {
        return rule.calls().stream()
                .filter(call -> GeneratedRule.patternOf(call).equals(Optional.of(variable)))
                .flatMap(call -> call.getNameAsString().equals("watch")
                        ? Stream.of(call)
                        : GeneratedRule.argument(call, "reactOn").stream())
                .flatMap(call -> call.getArguments().stream())
                .anyMatch(named -> named instanceof StringLiteralExpr name
                        && (name.asString().equals(field) || name.asString().equals(ALL)));
    }

    /** A constraint that names no fields reacts to all, and a binding to none. */
    private static void reactOn(GeneratedRule.Part part, Set<String> fields) {
        part.argument("reactOn").ifPresent(part.call().getArguments()::remove);
        if (!fields.contains(ALL) || part.is("bind")) {
            part.call()
                    .addArgument(
                            GeneratedRule.call("D", "reactOn", literals(fields.isEmpty() ? Set.of(NOTHING) : fields)));
        }
    }

    /** Drools' calls do not all know their parents, so a pattern's is changed where it stands. */
    static void watch(GeneratedRule rule, String variable, Set<String> fields) {
        Predicate<MethodCallExpr> its = call -> GeneratedRule.patternOf(call).equals(Optional.of(variable));
        if (rule.calls("watch").stream().noneMatch(its)) {
            rule.calls("pattern").stream()
                    .filter(its)
                    .forEach(pattern -> pattern.setScope(pattern.clone())
                            .setName("watch")
                            .getArguments()
                            .clear());
        }
        rule.calls("watch").stream()
                .filter(its)
                .forEach(watch -> watch.getArguments().addAll(List.of(literals(fields))));
    }

    private static Expression[] literals(Set<String> fields) {
        return fields.stream().map(StringLiteralExpr::new).toArray(Expression[]::new);
    }
}
