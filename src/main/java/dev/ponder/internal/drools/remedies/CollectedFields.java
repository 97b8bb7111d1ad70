package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;

/**
 * Drools collects a list again only when a {@code modify} changes which facts are in it. So a later condition that reads those facts
 * goes stale. This has the collected pattern watch what such conditions read.
 */
final class CollectedFields {
    private CollectedFields() {}

    static void mend(GeneratedRule rule) {
        for (MethodCallExpr named : rule.calls("as")) {
            named.getScope()
                    .flatMap(scope -> scope.toMethodCallExpr())
                    .filter(function ->
                            function.toString().matches("D\\.accFunction\\(org\\.drools\\.[\\w.]*\\.Collect.*"))
                    .ifPresent(function -> mend(
                            rule,
                            function.getArguments().getLast().orElseThrow().toString(),
                            named.getArgument(0).toString()));
        }
    }

    private static void mend(GeneratedRule rule, String item, String list) {
        Class<?> type = rule.typeOf(item);
        if (!WatchedFields.mayChange(type)) {
            return;
        }
        Set<String> drawn = drawnFrom(rule, list);
        Set<String> fields = new TreeSet<>();
        FieldReader reader = new FieldReader(rule.types, type, fields);
        for (GeneratedRule.Part part : rule.conditions()) {
            part.variables().forEach((parameter, variable) -> {
                if (drawn.contains(variable)) {
                    reader.readItems(part.code(), parameter.getNameAsString());
                }
            });
        }
        if (rule.closesTraps() && !fields.isEmpty()) {
            WatchedFields.watch(rule, item, fields);
        } else {
            WatchedFields.leaveUnwatched(
                    rule, item, fields, " of the facts that it collects", "@watch on the collected pattern");
        }
    }

    /** Returns the list's variable, and those of the patterns that take their facts {@code from} it. */
    private static Set<String> drawnFrom(GeneratedRule rule, String list) {
        Set<String> drawn = new HashSet<>(Set.of(list));
        for (VariableDeclarator variable : rule.declarations()) {
            if (GeneratedRule.assignmentOf(variable)
                    .flatMap(declaration ->
                            declaration.findFirst(NameExpr.class, use -> drawn.contains(use.getNameAsString())))
                    .isPresent()) {
                drawn.add(variable.getNameAsString());
            }
        }
        return drawn;
    }
}
