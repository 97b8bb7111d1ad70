package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.factmodel.GeneratedFact;
import org.drools.base.util.PropertyReactivityUtil;
import org.kie.api.definition.type.Key;

/**
 * After a {@code modify}, Drools tests a condition again only if it takes that to read a changed field. It overlooks what an
 * {@code eval} or a function reads, and takes {@code Math.abs( balance ) > 100} to read every field, so that a rule loops. This
 * has each pattern watch the fields that the code does read.
 */
final class WatchedFields {
    /** Drools counts this among every type's fields, and no setter changes it. */
    static final String NOTHING = "this";

    private static final String ALL = "*";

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
                new Reader(rule.types, type, fields, new HashSet<>()).read(part.code(), parameter.getNameAsString());
                if (part.is("expr", "bind") && part.pattern().equals(Optional.of(variable))) {
                    if (rule.closesTraps()) {
                        reactOn(part, fields);
                    } else {
                        addPlainReads(part, parameter.getNameAsString(), fields);
                    }
                } else if (rule.closesTraps() && !fields.isEmpty()) {
                    watch(rule, variable, fields);
                } else if (part.is("expr")) {
                    fields.stream()
                            .filter(field -> !isWatched(rule, variable, field))
                            .forEach(field -> rule.leave(
                                    "reads " + (field.equals(ALL) ? "fields" : field) + " of " + parameter.getName()
                                            + " in an eval or a function, and is not tested again when a rule modifies that; expected a constraint on it, or @watch",
                                    type,
                                    field));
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
                        action -> new Reader(rule.types, type, fields, new HashSet<>())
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
                .allMatch(use ->
                        use.getParentNode().orElse(null) instanceof MethodCallExpr call && isCalledOn(call, use));
        if (plain && !fields.isEmpty() && !fields.contains(ALL)) {
            part.argument("reactOn")
                    .ifPresent(theirs -> theirs.getArguments()
                            .forEach(field ->
                                    fields.add(field.asStringLiteralExpr().asString())));
            reactOn(part, fields);
        }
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
    private static void watch(GeneratedRule rule, String variable, Set<String> fields) {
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

    @SuppressWarnings("ReferenceEquality") // It is this very node that is meant.
    private static boolean isCalledOn(MethodCallExpr call, Expression scope) {
        return call.getScope().filter(each -> each == scope).isPresent();
    }

    private static Expression[] literals(Set<String> fields) {
        return fields.stream().map(StringLiteralExpr::new).toArray(Expression[]::new);
    }

    /** Follows a fact through some code, and into the functions that it is given to. */
    private record Reader(JavaTypes types, Class<?> type, Set<String> fields, Set<String> entered) {
        void read(Node code, String name) {
            for (NameExpr use :
                    code.findAll(NameExpr.class, each -> each.getNameAsString().equals(name))) {
                Expression fact = use;
                while (fact.getParentNode().orElse(null) instanceof Expression outer
                        && (outer.isEnclosedExpr() || outer.isCastExpr())) {
                    fact = outer;
                }
                Node user = fact.getParentNode().orElseThrow();
                if (user instanceof MethodCallExpr call) {
                    readCall(call, fact);
                } else if (user instanceof FieldAccessExpr access) {
                    fields.add(field(access.getNameAsString()));
                } else if (!readsNothing(user)) {
                    fields.add(ALL);
                }
            }
        }

        /** To bind a fact, or to ask what or which it is, reads no field of it. */
        private static boolean readsNothing(Node user) {
            return user instanceof ExpressionStmt
                    || user instanceof InstanceOfExpr
                    || (user instanceof BinaryExpr test && test.getOperator() != BinaryExpr.Operator.PLUS);
        }

        private void readCall(MethodCallExpr call, Expression fact) {
            Optional<MethodDeclaration> function = types.functionOf(call);
            if (isCalledOn(call, fact) && !call.getNameAsString().equals("equals")) {
                fields.add(
                        call.getArguments().isEmpty()
                                ? field(call.getNameAsString().replaceFirst("^(get|is)(?=.)", ""))
                                : ALL);
            } else if (function.isPresent()) {
                String parameter = function.get()
                        .getParameter(call.getArgumentPosition(fact))
                        .getNameAsString();
                if (entered.add(function.get().getSignature() + parameter)) {
                    read(function.get(), parameter);
                }
            } else if (GeneratedFact.class.isAssignableFrom(type)
                    || call.toString().startsWith("org.drools.")
                    || call.toString().startsWith("D.eval(")) {
                // All that such code can do with it is to compare it.
                FieldUtils.getAllFieldsList(type).stream()
                        .filter(each ->
                                each.isAnnotationPresent(Key.class) || !GeneratedFact.class.isAssignableFrom(type))
                        .forEach(each -> fields.add(field(each.getName())));
            } else {
                fields.add(ALL);
            }
        }

        /** Returns Drools' spelling of a field. */
        private String field(String name) {
            List<String> known = PropertyReactivityUtil.getAccessibleProperties(type);
            return Stream.of(StringUtils.uncapitalize(name), name, StringUtils.capitalize(name))
                    .filter(known::contains)
                    .filter(each -> !each.matches("toString|hashCode"))
                    .findFirst()
                    .orElse(ALL);
        }
    }
}
