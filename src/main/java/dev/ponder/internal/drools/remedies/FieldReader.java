package dev.ponder.internal.drools.remedies;

import static dev.ponder.internal.drools.remedies.WatchedFields.ALL;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.InstanceOfExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.base.factmodel.GeneratedFact;
import org.drools.base.util.PropertyReactivityUtil;
import org.kie.api.definition.type.Key;

/** Follows a fact through some code, and into the functions that it is given to, and notes the fields that are read. */
record FieldReader(JavaTypes types, Class<?> type, Set<String> fields, Set<String> entered) {
    FieldReader(JavaTypes types, Class<?> type, Set<String> fields) {
        this(types, type, fields, new HashSet<>());
    }

    /** Follows a collection of such facts. Its items have no one name, so this goes by the types of what is read. */
    void readItems(Node code, String name) {
        for (MethodCallExpr call : code.findAll(MethodCallExpr.class)) {
            call.getScope()
                    .ifPresent(owner -> readItem(
                            types.of(owner),
                            call.getNameAsString(),
                            call.getArguments().isEmpty()));
            Optional<MethodDeclaration> function = types.functionOf(call);
            for (Expression argument : call.getArguments()) {
                if (function.isPresent()) {
                    String parameter = function.get()
                            .getParameter(call.getArgumentPosition(argument))
                            .getNameAsString();
                    if (entered.add(function.get().getSignature() + parameter + "[]")) {
                        readItems(function.get(), parameter);
                    }
                } else if (argument.toString().equals(name) && !isDrools(call)) {
                    readCall(call, argument);
                }
            }
        }
        code.findAll(FieldAccessExpr.class)
                .forEach(access -> readItem(types.of(access.getScope()), access.getNameAsString(), true));
        code.findAll(MethodReferenceExpr.class).forEach(getter -> readItem(Object.class, getter.getIdentifier(), true));
    }

    private void readItem(Class<?> owner, String member, boolean plain) {
        String field = plain ? field(member.replaceFirst("^(get|is)(?=\\p{Lu})", "")) : ALL;
        if (owner == Object.class
                ? !field.equals(ALL)
                : WatchedFields.mayChange(owner) && (owner.isAssignableFrom(type) || type.isAssignableFrom(owner))) {
            fields.add(field);
        }
    }

    private static boolean isDrools(MethodCallExpr call) {
        return call.toString().startsWith("org.drools.") || call.toString().startsWith("D.eval(");
    }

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
        if (GeneratedRule.isCalledOn(call, fact) && !call.getNameAsString().equals("equals")) {
            fields.add(
                    call.getArguments().isEmpty()
                            ? field(call.getNameAsString().replaceFirst("^(get|is)(?=.)", ""))
                            : ALL);
        } else if (function.isPresent()) {
            String parameter =
                    function.get().getParameter(call.getArgumentPosition(fact)).getNameAsString();
            if (entered.add(function.get().getSignature() + parameter)) {
                read(function.get(), parameter);
            }
        } else if (GeneratedFact.class.isAssignableFrom(type) || isDrools(call)) {
            // All that such code can do with it is to compare it.
            FieldUtils.getAllFieldsList(type).stream()
                    .filter(each -> each.isAnnotationPresent(Key.class) || !GeneratedFact.class.isAssignableFrom(type))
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
