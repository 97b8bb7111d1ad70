package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.ponder.internal.numbers.Numbers;

/** To Java 2.0 and 2.00 are not equal, so two facts with those for a key would count twice. */
final class DecimalKeys {
    private DecimalKeys() {}

    static void mend(ClassOrInterfaceDeclaration type) {
        for (MethodDeclaration method : type.getMethods()) {
            if (!method.getNameAsString().matches("equals|hashCode")) {
                continue;
            }
            for (MethodCallExpr call :
                    method.findAll(MethodCallExpr.class, each -> each.getName().equals(method.getName()))) {
                call.getScope()
                        .filter(field -> type.getFieldByName(field.toString())
                                .filter(declared ->
                                        declared.getCommonType().asString().endsWith("BigDecimal"))
                                .isPresent())
                        .ifPresent(field -> call.replace(
                                call.getArguments().isEmpty()
                                        ? GeneratedRule.parse(field + ".stripTrailingZeros().hashCode()")
                                        : GeneratedRule.call(
                                                Numbers.class.getName(), "equal", field, call.getArgument(0))));
            }
        }
    }
}
