package dev.ponder.internal.drools.remedies;

import com.github.javaparser.StaticJavaParser;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.NodeList;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.BooleanLiteralExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.model.codegen.execmodel.PackageModel;
import org.drools.mvel.parser.ast.expr.RegexExpr;
import org.drools.mvel.parser.printer.PrintUtil;
import org.jspecify.annotations.Nullable;

/**
 * The Java that Drools has generated for a rule or a query, before it is compiled. That is a chain of calls such as {@code
 * pattern(v).expr(id, lambda, index, reactOn)}, with a lambda for each piece of the rule's own code.
 */
final class GeneratedRule {
    /** What the lambdas call their pattern's fact. */
    static final String THIS = "_this";

    private static final Pattern VARIABLE = Pattern.compile("var_[^(]*|queryDef_[^(]*\\(\\)");
    private static final Set<String> TESTS = Set.of("expr", "when", "elseWhen");
    private static final Set<String> VALUES = Set.of("bind", "from", "reactiveFrom", "groupBy");

    final PackageModel model;
    final JavaTypes types;
    private final Remedies remedies;
    private final MethodDeclaration method;
    private final List<MethodCallExpr> calls;

    /** A call that takes some of the rule's own code. */
    record Part(MethodCallExpr call, LambdaExpr code) {
        boolean is(String... names) {
            return List.of(names).contains(call.getNameAsString());
        }

        Optional<MethodCallExpr> argument(String nameEnding) {
            return GeneratedRule.argument(call, nameEnding);
        }

        /** Returns the variable of the pattern that it belongs to. An {@code eval} has none. */
        Optional<String> pattern() {
            return patternOf(call);
        }

        /** Returns the variable behind each of the lambda's parameters. */
        Map<Parameter, String> variables() {
            List<String> named = new ArrayList<>(call.getArguments().stream()
                    .skip(is("bind") ? 1 : 0)
                    .takeWhile(argument -> !argument.isLambdaExpr() || !argument.equals(code))
                    .filter(argument -> !argument.isLiteralExpr() && !argument.isLambdaExpr())
                    .map(Expression::toString)
                    .filter(VARIABLE.asMatchPredicate())
                    .toList());
            if (named.size() < code.getParameters().size()) {
                pattern().ifPresent(own -> named.add(0, own));
            }
            Map<Parameter, String> variables = new LinkedHashMap<>();
            for (int i = 0; i < Math.min(named.size(), code.getParameters().size()); i++) {
                variables.put(code.getParameter(i), named.get(i));
            }
            return variables;
        }
    }

    GeneratedRule(MethodDeclaration method, PackageModel model, JavaTypes types, Remedies remedies) {
        this.remedies = remedies;
        this.method = method;
        this.model = model;
        this.types = types;
        this.calls = new ArrayList<>();
        findCalls(method);
    }

    boolean closesTraps() {
        return remedies.semantics().closesTraps();
    }

    /** Tells of a trap that is left as it is. The type and the field are those whose modify would spring it, if it takes one. */
    void leave(String cause, @Nullable Class<?> type, @Nullable String field) {
        calls("rule").stream()
                .findFirst()
                .ifPresent(rule -> remedies.traps()
                        .accept(new Remedies.Trap(
                                model.getName() + "/"
                                        + rule.getArguments()
                                                .getLast()
                                                .orElseThrow()
                                                .asStringLiteralExpr()
                                                .asString(),
                                cause,
                                type == null ? null : type.getName(),
                                field)));
    }

    private void findCalls(Node node) {
        if (node instanceof MethodCallExpr call) {
            call.getScope().ifPresent(this::findCalls);
            calls.add(call);
            call.getArguments().forEach(this::findCalls);
        } else if (!(node instanceof LambdaExpr)) {
            node.getChildNodes().forEach(this::findCalls);
        }
    }

    /** Returns the calls that are Drools' own, and not in the rule's code, in the order of the text. */
    List<MethodCallExpr> calls() {
        return calls;
    }

    List<MethodCallExpr> calls(String name) {
        return calls.stream()
                .filter(call -> call.getNameAsString().equals(name))
                .toList();
    }

    /** Returns all the code in its conditions. */
    List<Part> conditions() {
        return parts(name -> TESTS.contains(name) || VALUES.contains(name));
    }

    List<Part> consequences() {
        return parts("execute"::equals);
    }

    private List<Part> parts(Predicate<String> names) {
        return calls.stream()
                .filter(call -> names.test(call.getNameAsString()))
                .flatMap(call -> call.getArguments().stream()
                        .filter(Expression::isLambdaExpr)
                        .map(code -> new Part(call, code.asLambdaExpr())))
                .toList();
    }

    /** Returns the part that gives a variable its value. */
    Optional<Part> bindingOf(String variable) {
        return parts("bind"::equals).stream()
                .filter(part -> part.call.getArgument(0).toString().equals(variable))
                .findFirst();
    }

    /** Returns the statement that declares a variable, as {@code Variable<Type> name = declarationOf(Type.class, ...)}. */
    Optional<VariableDeclarator> declarationOf(String variable) {
        return method.findFirst(
                VariableDeclarator.class, each -> each.getNameAsString().equals(variable));
    }

    /** Drools writes a declaration's value as an assignment to it, not as its initializer. */
    static Optional<AssignExpr> assignmentOf(VariableDeclarator variable) {
        return variable.getParentNode()
                .flatMap(Node::getParentNode)
                .filter(AssignExpr.class::isInstance)
                .map(AssignExpr.class::cast);
    }

    List<VariableDeclarator> declarations() {
        return method.findAll(VariableDeclarator.class);
    }

    Class<?> typeOf(String variable) {
        return declarationOf(variable)
                .<Class<?>>map(
                        declared -> types.named(declared.getType().toString().replaceFirst("^[^<]*<(.*)>$", "$1")))
                .orElse(Object.class);
    }

    /** Returns a constraint as its author wrote it, or "" if Drools has not kept that. */
    String textOf(Part part) {
        return part.call
                .getArgument(0)
                .toStringLiteralExpr()
                .map(id -> model.getAllConstraintsMap().get(id.getValue()))
                .map(known -> known.getStringConstraint().strip())
                .orElse("");
    }

    static Optional<MethodCallExpr> argument(MethodCallExpr call, String nameEnding) {
        return call.getArguments().stream()
                .flatMap(each -> each.toMethodCallExpr().stream())
                .filter(each -> each.getNameAsString().endsWith(nameEnding))
                .findFirst();
    }

    static Optional<String> patternOf(MethodCallExpr call) {
        return call.getNameAsString().equals("pattern")
                ? Optional.of(call.getArgument(0).toString())
                : call.getScope().flatMap(Expression::toMethodCallExpr).flatMap(GeneratedRule::patternOf);
    }

    /** Drools' trees share nodes, and hold whole paths in one name. What it prints is plain Java, so that is read back. */
    static void reread(LambdaExpr code) {
        List<RegexExpr> patterns = code.findAll(RegexExpr.class);
        code.setBody(
                code.getExpressionBody().isPresent()
                        ? new ExpressionStmt(parse(
                                PrintUtil.printNode(code.getExpressionBody().get())))
                        : StaticJavaParser.parseBlock(PrintUtil.printNode(code.getBody())));
        // Drools declares the field of a compiled pattern only where it finds one of these, so each stays, as a mere
        // "true".
        for (RegexExpr pattern : patterns) {
            Expression stays =
                    new RegexExpr(pattern.getCompiledRegexMember(), new EnclosedExpr(new BooleanLiteralExpr(true)));
            code.getExpressionBody()
                    .ifPresent(test -> code.setBody(new ExpressionStmt(
                            new BinaryExpr(stays, new EnclosedExpr(test.clone()), BinaryExpr.Operator.AND))));
        }
    }

    static Expression parse(String java) {
        return StaticJavaParser.parseExpression(java);
    }

    static MethodCallExpr call(String owner, String name, Expression... arguments) {
        return new MethodCallExpr(parse(owner), name, new NodeList<>(arguments));
    }

    @SuppressWarnings("ReferenceEquality") // It is this very node that is meant.
    static boolean isCalledOn(MethodCallExpr call, Expression scope) {
        return call.getScope().filter(each -> each == scope).isPresent();
    }

    static Expression unbracketed(Expression expression) {
        return expression instanceof EnclosedExpr brackets ? unbracketed(brackets.getInner()) : expression;
    }

    /** Returns the classes that hold the code of {@code init}, {@code action} and {@code result}. */
    static Stream<ClassOrInterfaceDeclaration> inlineTotals(PackageModel model) {
        return classesOf(model)
                .filter(type -> type.getImplementedTypes().toString().contains("AccumulateFunction"));
    }

    static Stream<ClassOrInterfaceDeclaration> classesOf(PackageModel model) {
        List<?> generated = model.getGeneratedPOJOsSource();
        return generated.stream()
                .filter(ClassOrInterfaceDeclaration.class::isInstance)
                .map(ClassOrInterfaceDeclaration.class::cast);
    }
}
