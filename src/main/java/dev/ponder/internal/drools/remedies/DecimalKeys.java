package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.ponder.internal.numbers.Numbers;
import java.math.BigDecimal;
import org.drools.core.base.accumulators.CollectSetAccumulateFunction;
import org.jspecify.annotations.Nullable;

/** To Java 2.0 and 2.00 are not equal, so they would count twice as the keys of facts or groups, or in a set. */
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

    static void mendGroups(GeneratedRule rule) {
        rule.conditions().stream()
                .filter(part -> part.is("groupBy"))
                .flatMap(part -> part.code().getExpressionBody().stream())
                .filter(key -> rule.types.of(key) == BigDecimal.class)
                .forEach(key -> key.replace(GeneratedRule.call(Numbers.class.getName(), "trimmed", key.clone())));
    }

    /** Stands in for {@code collectSet} over decimals. */
    @SuppressWarnings({"serial", "ExternalizableWithoutPublicConstructor"})
    static final class DecimalSet extends CollectSetAccumulateFunction {
        @Override
        public void accumulate(CollectListData members, @Nullable Object value) {
            super.accumulate(members, Numbers.trimmed((BigDecimal) value));
        }

        @Override
        public void reverse(CollectListData members, @Nullable Object value) {
            super.reverse(members, Numbers.trimmed((BigDecimal) value));
        }
    }
}
