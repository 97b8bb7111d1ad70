package dev.ponder.internal.drools.remedies;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.FieldAccessExpr;
import com.github.javaparser.ast.expr.LiteralStringValueExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.ObjectCreationExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithArguments;
import com.github.javaparser.ast.nodeTypes.NodeWithParameters;
import com.github.javaparser.ast.type.Type;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.drools.model.codegen.execmodel.PackageModel;

/** Tells the types of expressions in generated Java, boxed. It gives {@code Object} for one that it cannot tell. */
final class JavaTypes {
    /** From the narrowest. Arithmetic has the type of its wider operand. */
    private static final List<Class<?>> NUMBERS = List.of(
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            BigInteger.class,
            Float.class,
            Double.class,
            BigDecimal.class);

    private final PackageModel model;

    /** Most dotted names are no class, and Drools finds that out by trying every import each time. */
    private final Map<String, Class<?>> byName = new HashMap<>();

    JavaTypes(PackageModel model) {
        this.model = model;
    }

    static boolean isNumber(Class<?> type) {
        return Number.class.isAssignableFrom(type);
    }

    static boolean isWhole(Class<?> type) {
        return NUMBERS.contains(type) && width(type) <= width(BigInteger.class);
    }

    static boolean isFraction(Class<?> type) {
        return width(type) > width(BigInteger.class);
    }

    static int width(Class<?> type) {
        return NUMBERS.indexOf(type);
    }

    Class<?> of(Type type) {
        return named(type.asString());
    }

    /** Takes a type as Java writes it. */
    Class<?> named(String type) {
        return byName.computeIfAbsent(type, this::resolve);
    }

    private Class<?> resolve(String type) {
        try {
            return boxed(model.getPkg().getTypeResolver().resolveType(type.replaceAll("<.*", "")));
        } catch (ClassNotFoundException e) {
            return Object.class;
        }
    }

    private static Class<?> boxed(Class<?> type) {
        return ClassUtils.primitiveToWrapper(type);
    }

    Class<?> of(Expression written) {
        Expression value = GeneratedRule.unbracketed(written);
        if (value instanceof LiteralStringValueExpr literal) {
            return ofLiteral(literal);
        } else if (value instanceof NameExpr name) {
            return declared(name.getNameAsString(), name)
                    .<Class<?>>map(this::of)
                    .orElse(Object.class);
        } else if (value instanceof CastExpr cast) {
            return of(cast.getType());
        } else if (value instanceof ObjectCreationExpr made) {
            return of(made.getType());
        } else if (value instanceof UnaryExpr sign) {
            return of(sign.getExpression());
        } else if (value instanceof BinaryExpr sum && ExactArithmetic.isArithmetic(sum)) {
            return ofArithmetic(of(sum.getLeft()), of(sum.getRight()));
        } else if (value instanceof FieldAccessExpr access) {
            return Optional.ofNullable(FieldUtils.getField(ownerOf(access.getScope()), access.getNameAsString()))
                    .<Class<?>>map(field -> boxed(field.getType()))
                    .orElse(Object.class);
        }
        return value instanceof MethodCallExpr call ? ofCall(call) : Object.class;
    }

    private static Class<?> ofLiteral(LiteralStringValueExpr literal) {
        if (literal.isDoubleLiteralExpr()) {
            return literal.getValue().matches(".*[fF]") ? Float.class : Double.class;
        }
        if (literal.isIntegerLiteralExpr() || literal.isLongLiteralExpr()) {
            return literal.isLongLiteralExpr() ? Long.class : Integer.class;
        }
        return literal.isCharLiteralExpr() ? Character.class : String.class;
    }

    private static Class<?> ofArithmetic(Class<?> left, Class<?> right) {
        if (left == String.class || right == String.class) {
            return String.class;
        }
        return NUMBERS.contains(left) && NUMBERS.contains(right)
                ? NUMBERS.get(Math.max(width(Integer.class), Math.max(width(left), width(right))))
                : Object.class;
    }

    /** Finds the nearest parameter, local variable or field of a name. */
    static Optional<Type> declared(String name, Node use) {
        for (Node scope = use; scope != null; scope = scope.getParentNode().orElse(null)) {
            if (scope instanceof NodeWithParameters<?> code
                    && code.getParameterByName(name).isPresent()) {
                return code.getParameterByName(name).map(Parameter::getType);
            }
            Optional<Type> local = scope instanceof Expression
                    ? Optional.empty()
                    : scope.findFirst(
                                    VariableDeclarator.class,
                                    each -> each.getNameAsString().equals(name))
                            .map(VariableDeclarator::getType);
            if (local.isPresent()) {
                return local;
            }
        }
        return Optional.empty();
    }

    private Class<?> ownerOf(Expression scope) {
        Class<?> type = of(scope);
        return type == Object.class && isDottedName(scope) ? named(scope.toString()) : type;
    }

    private static boolean isDottedName(Expression scope) {
        return scope.isNameExpr() || (scope instanceof FieldAccessExpr access && isDottedName(access.getScope()));
    }

    private Class<?> ofCall(MethodCallExpr call) {
        if (call.getScope().isEmpty()) {
            return functionOf(call)
                    .<Class<?>>map(function -> of(function.getType()))
                    .orElse(Object.class);
        }
        List<Class<?>> results = methodsOf(call)
                .filter(method -> !method.isBridge())
                .<Class<?>>map(method -> boxed(method.getReturnType()))
                .distinct()
                .toList();
        if (results.size() > 1 && results.stream().allMatch(JavaTypes::isNumber)) {
            // Such as Math.abs, which has the type of its arguments.
            return call.getArguments().stream().<Class<?>>map(this::of).reduce(Integer.class, JavaTypes::ofArithmetic);
        }
        return results.size() == 1 ? results.get(0) : Object.class;
    }

    private Stream<Method> methodsOf(MethodCallExpr call) {
        return Stream.of(ownerOf(call.getScope().orElseThrow()).getMethods())
                .filter(method -> method.getName().equals(call.getNameAsString())
                        && method.getParameterCount() == call.getArguments().size());
    }

    /** Returns the parameters' types of each method, function or constructor with a call's name and count of arguments. */
    List<List<Class<?>>> signaturesOf(NodeWithArguments<?> call) {
        if (call instanceof MethodCallExpr plain && plain.getScope().isEmpty()) {
            return functionOf(plain).stream()
                    .map(function -> function.getParameters().stream()
                            .<Class<?>>map(each -> of(each.getType()))
                            .toList())
                    .toList();
        }
        Stream<? extends Executable> candidates = call instanceof MethodCallExpr method
                ? methodsOf(method)
                : call instanceof ObjectCreationExpr made
                        ? Stream.of(of(made).getConstructors())
                                .filter(each -> each.getParameterCount()
                                        == made.getArguments().size())
                        : Stream.empty();
        return candidates
                .map(each -> Stream.of(each.getParameterTypes())
                        .<Class<?>>map(JavaTypes::boxed)
                        .toList())
                .toList();
    }

    /** Returns the DRL function that a call is to. */
    Optional<MethodDeclaration> functionOf(MethodCallExpr call) {
        return model.getFunctions().stream()
                .filter(function ->
                        call.getScope().isEmpty() && function.getName().equals(call.getName()))
                .filter(function ->
                        function.getParameters().size() == call.getArguments().size())
                .findFirst();
    }
}
