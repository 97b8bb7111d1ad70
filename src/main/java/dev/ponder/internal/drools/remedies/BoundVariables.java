package dev.ponder.internal.drools.remedies;

import com.github.javaparser.StaticJavaParser;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.NameExpr;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Drools hands an {@code if} among the conditions its pattern's fact, whatever variable it names, and cannot work out {@code
 * sum( $price * $count )}. This puts in place of each such variable the field that it is bound to.
 */
final class BoundVariables {
    private BoundVariables() {}

    static void mend(GeneratedRule rule, GeneratedRule.Part part) {
        if (part.is("when", "elseWhen") && part.call().getArguments().size() == 3) {
            branch(rule, part);
        } else if (part.is("bind") && part.pattern().isPresent()) {
            binding(rule, part, part.pattern().get());
        }
    }

    private static void branch(GeneratedRule rule, GeneratedRule.Part part) {
        String pattern = part.call().getArgument(1).toString();
        if (rule.calls("as").stream()
                .anyMatch(total -> total.getArgument(0).toString().equals(pattern))) {
            typeParameters(rule, part, pattern);
            return;
        }
        for (Parameter parameter : part.code().getParameters()) {
            String name = parameter.getNameAsString();
            if (!name.equals(GeneratedRule.THIS) && !inline(rule, part, name, "var_" + name, pattern)) {
                throw new Refusal(
                        "tests " + name + " in an if, which sees only the pattern just before it; expected the if"
                                + " directly after the pattern that binds " + name + ", or a rule of its own");
            }
        }
        part.code().setParameters(new NodeList<>(fact(rule, pattern)));
    }

    /** The other remedies go by the parameters' types, which Drools leaves to Java here. */
    private static void typeParameters(GeneratedRule rule, GeneratedRule.Part part, String total) {
        if (part.code().getParameters().size() == 1) {
            part.code().getParameter(0).setType(rule.typeOf(total).getCanonicalName());
        }
    }

    private static void binding(GeneratedRule rule, GeneratedRule.Part part, String pattern) {
        if (part.variables().size() < part.code().getParameters().size()) {
            throw foreign(part, part.code().getParameter(1));
        }
        Map<Parameter, String> kept = new LinkedHashMap<>();
        part.variables().forEach((parameter, variable) -> {
            if (!inline(rule, part, parameter.getNameAsString(), variable, pattern)) {
                kept.put(parameter, variable);
            }
        });
        if (!kept.isEmpty()
                && rule.calls("accumulate").stream().noneMatch(total -> total.isAncestorOf(part.call()))
                && rule.calls("groupBy").stream().noneMatch(total -> total.isAncestorOf(part.call()))) {
            throw foreign(part, kept.keySet().iterator().next());
        }
        long own = part.code().getParameterByName(GeneratedRule.THIS).stream().count();
        if (kept.size() + own == part.code().getParameters().size()) {
            return;
        }
        NodeList<Expression> arguments = new NodeList<>(part.call().getArgument(0));
        kept.values().forEach(variable -> arguments.add(GeneratedRule.parse(variable)));
        arguments.add(part.code());
        part.argument("reactOn").ifPresent(arguments::add);
        NodeList<Parameter> parameters = new NodeList<>(fact(rule, pattern));
        parameters.addAll(kept.keySet());
        part.code().setParameters(parameters);
        part.call().setArguments(arguments);
    }

    private static Refusal foreign(GeneratedRule.Part part, Parameter other) {
        String name = part.call().getArgument(0).toString().replaceAll("^var_|_\\d+_sCoPe$", "");
        return new Refusal("works " + name + " out from " + other.getName()
                + " inside a pattern, which Drools cannot do; expected a line of its own after the pattern, such as "
                + name + " : Number() from ( $a + $b )");
    }

    /** Returns false if the variable is neither the pattern's fact nor a value taken from that alone. */
    private static boolean inline(
            GeneratedRule rule, GeneratedRule.Part part, String name, String variable, String pattern) {
        Optional<String> value = variable.equals(pattern)
                ? Optional.of(GeneratedRule.THIS)
                : rule.bindingOf(variable)
                        .filter(binding ->
                                List.copyOf(binding.variables().values()).equals(List.of(pattern)))
                        .flatMap(binding -> binding.code().getExpressionBody())
                        .map(body -> body.isMethodCallExpr() ? body.toString() : "(" + body + ")");
        value.ifPresent(java -> part.code()
                .findAll(NameExpr.class, use -> use.getNameAsString().equals(name))
                .forEach(use -> use.replace(GeneratedRule.parse(java))));
        return value.isPresent();
    }

    private static Parameter fact(GeneratedRule rule, String pattern) {
        return new Parameter(StaticJavaParser.parseType(rule.typeOf(pattern).getCanonicalName()), GeneratedRule.THIS);
    }
}
