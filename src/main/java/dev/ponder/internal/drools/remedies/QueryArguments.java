package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Inside a {@code not}, an {@code exists} or a total, Drools passes a query a new, unbound variable in place of the rule's own, so
 * {@code not owes( $name; )} asks whether anybody owes. This passes the rule's own.
 */
final class QueryArguments {
    private QueryArguments() {}

    static void mend(GeneratedRule rule) {
        Set<String> bound = new HashSet<>();
        for (MethodCallExpr call : rule.calls()) {
            for (Expression argument : List.copyOf(call.getArguments())) {
                if (argument instanceof NameExpr variable) {
                    String inner = variable.getNameAsString();
                    String outer = inner.replaceFirst("_\\d+_sCoPe$", "");
                    if (call.getNameAsString().equals("call") && !bound.contains(inner) && bound.contains(outer)) {
                        rename(rule, inner, outer);
                    }
                    bound.add(variable.getNameAsString());
                }
            }
        }
    }

    private static void rename(GeneratedRule rule, String inner, String outer) {
        rule.calls().stream()
                .flatMap(call -> call.getArguments().stream())
                .flatMap(argument -> argument.toNameExpr().stream())
                .filter(variable -> variable.getNameAsString().equals(inner))
                .forEach(variable -> variable.setName(outer));
    }
}
