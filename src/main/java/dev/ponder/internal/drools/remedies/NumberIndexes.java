package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import dev.ponder.internal.numbers.Numbers;
import java.util.List;

/**
 * An index answers in place of its constraint, and narrows one side to the other's type: to an {@code int}, 4294967303 is 7.
 * Unless both sides are plain whole numbers of one type, this files them under {@link Numbers#key}, so a join stays indexed.
 */
final class NumberIndexes {
    private NumberIndexes() {}

    static boolean isIndexedBy(GeneratedRule.Part part, Comparison test) {
        return part.argument("IndexedBy").isPresent()
                && part.code().findAll(MethodCallExpr.class).stream()
                        .noneMatch(call -> call.isAncestorOf(test.whole()));
    }

    /** The operands are those of the mended constraint. */
    static void mend(
            GeneratedRule rule, GeneratedRule.Part part, Comparison test, List<Class<?>> types, Expression[] operands) {
        MethodCallExpr index = part.argument("IndexedBy").orElseThrow();
        boolean plain = test.operands().stream()
                .noneMatch(each -> ExactArithmetic.isArithmetic(GeneratedRule.unbracketed(each)));
        boolean alike =
                types.stream().distinct().count() == 1 && (types.get(0) == Integer.class || types.get(0) == Long.class);
        // A query's argument may be unbound, and then it is the index that binds it.
        boolean binds = index.getArgument(1).toString().endsWith(".EQUAL")
                && part.variables().values().stream().anyMatch(variable -> variable.startsWith("queryDef_"));
        if (((plain || !rule.closesTraps()) && alike) || binds) {
            return;
        }
        List<Parameter> parameters = part.code().getParameters();
        int own = uses(operands[0], parameters.subList(0, 1)) ? 0 : 1;
        if (!index.getNameAsString().startsWith("beta")
                || !types.stream().allMatch(JavaTypes::isNumber)
                || uses(operands[1 - own], parameters.subList(0, 1))
                || uses(operands[own], parameters.subList(1, parameters.size()))) {
            part.call().getArguments().remove(index);
            return;
        }

        index.setArgument(0, GeneratedRule.parse("java.math.BigDecimal.class"));
        index.setArgument(3, key(rule, parameters.subList(0, 1), operands[own]));
        index.setArgument(4, key(rule, parameters.subList(1, parameters.size()), operands[1 - own]));
        index.setArgument(5, GeneratedRule.parse("java.math.BigDecimal.class"));
    }

    private static LambdaExpr key(GeneratedRule rule, List<Parameter> parameters, Expression value) {
        NodeList<Parameter> copies = new NodeList<>();
        parameters.forEach(parameter -> copies.add(parameter.clone()));
        LambdaExpr key = new LambdaExpr(copies, GeneratedRule.call(Numbers.class.getName(), "key", value.clone()));
        if (rule.closesTraps()) {
            ExactArithmetic.check(key, rule.types);
        }
        return key;
    }

    private static boolean uses(Expression value, List<Parameter> parameters) {
        return value.findFirst(
                        NameExpr.class,
                        name -> parameters.stream()
                                .anyMatch(each -> each.getName().equals(name.getName())))
                .isPresent();
    }
}
