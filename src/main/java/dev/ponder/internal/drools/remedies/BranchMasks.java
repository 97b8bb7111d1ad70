package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Where two branches of a rule modify different fields of one fact, Drools declares the same variable for each, and that does not compile. */
final class BranchMasks {
    private BranchMasks() {}

    static void mend(GeneratedRule rule) {
        Map<String, List<VariableDeclarator>> masks = rule.declarations().stream()
                .filter(each -> each.getNameAsString().startsWith("mask_"))
                .collect(Collectors.groupingBy(VariableDeclarator::getNameAsString));
        masks.values().removeIf(rivals -> rivals.size() == 1);
        masks.forEach((name, rivals) -> {
            for (int i = 0; i < rivals.size(); i++) {
                rivals.get(i).setName(name + "_" + i);
            }
            for (GeneratedRule.Part branch : rule.consequences()) {
                String code = branch.code().toString().toLowerCase(Locale.ROOT);
                if (!code.contains(name.toLowerCase(Locale.ROOT))) {
                    continue;
                }
                VariableDeclarator own = rivals.stream()
                        .filter(mask -> fieldsOf(mask).stream()
                                .allMatch(field ->
                                        code.contains(".set" + field + "(") || code.contains(".get" + field + "(")))
                        .max(Comparator.comparing((VariableDeclarator mask) ->
                                        fieldsOf(mask).stream().allMatch(field -> code.contains(".set" + field + "(")))
                                .thenComparing(mask -> fieldsOf(mask).size()))
                        .orElseThrow(
                                () -> new Refusal(
                                        "changes one fact in two branches, in ways that Drools cannot tell apart; expected a rule for each"));
                branch.code()
                        .findAll(NameExpr.class, use -> use.getNameAsString().equals(name))
                        .forEach(use -> use.setName(own.getNameAsString()));
            }
        });
    }

    private static List<String> fieldsOf(VariableDeclarator mask) {
        return GeneratedRule.assignmentOf(mask).orElseThrow().findAll(StringLiteralExpr.class).stream()
                .map(field -> field.getValue().toLowerCase(Locale.ROOT))
                .toList();
    }
}
