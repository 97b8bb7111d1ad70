package dev.ponder.internal.drl;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.internal.drools.RuleCompiler;
import dev.ponder.internal.drools.remedies.Refusal;
import dev.ponder.internal.model.Condition;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.Span;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Given a piece of DRL that does not compile, and Drools' complaint, says what is wrong and what was perhaps meant. */
record CompileErrors(RuleSet source, TypeScope scope, SourceBlock part, MaskedText code, Span span, String error) {
    private static final String BARE_NAME = "(?<![\\w$.])(\\p{Ll}\\w*+)(?!\\s*+(?:[(:]|\\.[\\w.]*\\p{Lu}\\w*\\.))";
    private static final Set<String> OPERATORS = Set.of(StringUtils.split("""
        this null true false new not in contains excludes memberOf matches soundslike str instanceof int long
        double class startsWith endsWith
        """));

    /** Each of the methods that this tries gives a mistake if the error is of its kind. */
    static Mistake explain(RuleSet source, SourceBlock part, Span piece, String error) {
        TypeScope scope = TypeScope.of(source);
        CompileErrors fault =
                new CompileErrors(source, scope, part, part.code(), part.code().trim(piece), error);
        return fault.refusal()
                .or(fault::javaSyntax)
                .or(fault::unknownType)
                .or(fault::unknownField)
                .or(fault::unknownVariable)
                .or(fault::unknownMember)
                .or(fault::wrongArguments)
                .or(fault::unknownParent)
                .orElseGet(fault::asDroolsSays);
    }

    private static String suggestion(String word, Collection<String> known, String otherwise) {
        return Spelling.nearest(word, known)
                .map(near -> "did you mean " + quote(near) + "?")
                .orElse(known.isEmpty() || known.size() > 12 ? otherwise : "expected " + Words.or(known));
    }

    static String noVariable(String name, Set<String> bound) {
        return "there is no variable " + quote(name) + "; "
                + suggestion(name, bound, "expected one that a condition binds");
    }

    private Optional<MatchResult> said(String wording) {
        return Pattern.compile(wording, Pattern.UNICODE_CHARACTER_CLASS)
                .matcher(error)
                .results()
                .findFirst();
    }

    private Mistake at(String word, String cause) {
        return code.mistake(code.word(word, span).map(MatchResult::start).orElse(span.start()), cause);
    }

    private Optional<Mistake> refusal() {
        return said(Refusal.MARK + "(.*)")
                .map(found -> code.mistake(
                        span.start(), "the rule " + quote(part.declaration().name()) + " " + found.group(1)));
    }

    private Optional<Mistake> javaSyntax() {
        return said("Parse error\\. Found\\s+\"(.*?)\"|Parse error|Lexical error|Syntax error")
                .map(found -> code.slipIn(span)
                        .or(() -> code.first("[\\w)" + MaskedText.QUOTE + "](?=\\h*\n\\s*[\\w$}])", span)
                                .or(() -> code.first(
                                        "[^;{}\\s](?!.)", new Span(Math.max(span.start(), span.end() - 1), span.end())))
                                .map(end -> code.mistake(end.start(), "this statement does not end; expected \";\"")))
                        .orElseGet(() -> found.group(1) == null
                                ? code.mistake(span.start(), "this is not valid Java")
                                : at(found.group(1), "this is not valid Java: unexpected " + quote(found.group(1)))));
    }

    private Optional<Mistake> unknownType() {
        return said("Unable to find class\\W+([\\w$.]+)")
                .or(() -> said("Only a type can be imported\\. ([\\w$.]+)"))
                .or(() -> said("([\\w$.]+) cannot be resolved to a type"))
                .or(() -> said("^(?:The import )?(\\p{Lu}\\w*|[\\w.]+\\.\\w+) cannot be resolved"))
                .or(() -> said("(?:Unable to resolve (?:Object)?[Tt]ype|Unknown (?:type|class))\\W+([\\w$.]+)"))
                .or(() -> said("Cannot find super(?:type|class)\\W+([\\w$.]+)"))
                .map(found -> found.group(1))
                .map(name -> misspeltImport(name)
                        .orElseGet(() -> at(name, "there is no type " + quote(name) + "; " + scope.adviceOn(name))));
    }

    /** Drools takes an import of a package that is not there, and complains only where a type is used. */
    private Optional<Mistake> misspeltImport(String type) {
        return scope.importFor(type)
                .flatMap(needed -> source.models().stream()
                        .filter(part::isIn)
                        .flatMap(file -> file.all(Declaration.Import.class).stream())
                        .filter(line ->
                                line.name().equals("*") && !scope.imports().contains(line.target()))
                        .filter(line ->
                                Spelling.nearest(line.target(), scope.imports()).equals(Optional.of(needed)))
                        .findFirst()
                        .map(line -> code.mistake(
                                line.span().start(),
                                "there is nothing to import in " + quote(line.target()) + "; did you mean "
                                        + quote(needed) + "?")));
    }

    private Optional<Mistake> unknownField() {
        List<Condition.Pattern> patterns = part.declaration() instanceof Rule rule && !span.equals(part.span())
                ? rule.patterns()
                        .filter(pattern -> span.holds(pattern.constraints()))
                        .toList()
                : List.of();
        for (Condition.Pattern pattern : patterns) {
            List<String> fields = fieldsOf(pattern.type());
            for (MatchResult word : code.all(BARE_NAME, pattern.constraints())) {
                String name = word.group(1);
                if (scope.kind(pattern.type()).isPresent() && !fields.contains(name) && !meansSomethingElse(name)) {
                    return Optional.of(code.mistake(word.start(), noField(pattern.type(), name, fields)));
                }
            }
        }
        return Optional.empty();
    }

    private boolean meansSomethingElse(String name) {
        return OPERATORS.contains(name) || variables().contains(name) || source.declares(name);
    }

    private List<String> fieldsOf(String type) {
        return scope.kind(type).map(scope::fieldsOf).orElse(List.of()).stream()
                .map(FactType.Property::name)
                .toList();
    }

    private String noField(String type, String name, List<String> fields) {
        String hint = variables().contains("$" + name)
                        && Spelling.nearest(name, fields).isEmpty()
                ? "expected "
                        + Words.or(Stream.concat(fields.stream(), Stream.of("the variable $" + name))
                                .toList())
                : suggestion(name, fields, fields.isEmpty() ? "it has none" : "expected one of its fields");
        return type + " has no field " + quote(name) + "; " + hint;
    }

    private Set<String> variables() {
        return part.declaration() instanceof Rule rule
                ? source.variablesOf(rule)
                : part.declaration() instanceof Declaration.Function function
                        ? new TreeSet<>(function.code().variables())
                        : Set.of();
    }

    private Optional<Mistake> unknownVariable() {
        Set<String> bound = variables();
        return said("^([\\w$]+) cannot be resolved")
                .or(() -> code.all("(?<![\\w$])(\\$\\w+)", span).stream()
                        .filter(used -> !bound.contains(used.group(1)))
                        .findFirst())
                .map(found -> found.group(1))
                .map(name -> at(
                        name,
                        bound.contains(name)
                                ? "the variable " + quote(name)
                                        + " is out of reach here; expected one that is bound"
                                        + " earlier, and not inside not, exists, forall or accumulate"
                                : noVariable(name, bound)));
    }

    private Optional<Mistake> unknownMember() {
        return said("Unknown field (\\w+) on (?:class|interface) (?:\\w+\\.)*(\\w+)")
                .map(found ->
                        at(found.group(1), noField(found.group(2), found.group(1), constantsOrFields(found.group(2)))))
                .or(() -> said("The method (\\w+)\\(.*\\) is undefined for the type (\\w+)")
                        .map(found -> at(found.group(1), noMethod(found.group(2), found.group(1)))));
    }

    private List<String> constantsOrFields(String type) {
        return scope.javaClass(type)
                .filter(Class::isEnum)
                .map(choices -> Arrays.stream(choices.getEnumConstants())
                        .map(String::valueOf)
                        .toList())
                .orElseGet(() -> fieldsOf(type));
    }

    private String noMethod(String type, String name) {
        if (type.equals(RuleCompiler.GENERATED)) {
            List<String> known = Stream.concat(
                            Stream.of("insert", "insertLogical", "modify", "update", "delete"),
                            source.models().stream()
                                    .flatMap(file -> file.all(Declaration.Function.class).stream())
                                    .map(Declaration::name))
                    .toList();
            return "there is no function " + quote(name) + "; "
                    + (scope.kind(name).isPresent()
                            ? "expected new " + name + "( ... )"
                            : suggestion(name, known, "expected one that is declared or imported"));
        }
        Optional<Class<?>> java = scope.javaClass(type);
        List<String> methods = java.map(known -> Arrays.stream(known.getMethods())
                        .filter(method -> method.getDeclaringClass() != Object.class)
                        .map(Method::getName))
                .orElseGet(() -> fieldsOf(type).stream()
                        .flatMap(field -> Stream.of("get", "set").map(verb -> verb + Words.capitalize(field))))
                .sorted()
                .distinct()
                .toList();
        String hint = name.startsWith("set") && java.filter(Class::isRecord).isPresent()
                ? "it cannot be changed, so insert a new one"
                : suggestion(
                        java.isPresent()
                                ? name.replaceFirst("^get", "")
                                : name.startsWith("set")
                                        ? name
                                        : "get" + Words.capitalize(name.replaceFirst("^(get|is)(?=\\p{Lu})", "")),
                        methods,
                        "expected one that it has");
        return type + " has no method " + quote(name) + "; " + hint;
    }

    private Optional<Mistake> wrongArguments() {
        return said("The constructor ((\\w+)\\(.*\\)) is undefined")
                .flatMap(found -> constructors(found.group(2))
                        .map(forms -> at(
                                found.group(2), "there is no constructor " + found.group(1) + "; expected " + forms)));
    }

    private Optional<String> constructors(String type) {
        return scope.javaClass(type)
                .map(java -> Arrays.stream(java.getConstructors())
                        .map(each -> Arrays.stream(each.getParameterTypes()).map(Class::getSimpleName)))
                .or(() -> scope.kind(type)
                        .map(kind -> Stream.of(scope.fieldsOf(kind).stream().map(FactType.Property::type))))
                .map(forms -> forms.map(form -> form.collect(Collectors.joining(", ", type + "(", ")")))
                        .sorted()
                        .toList())
                .filter(forms -> !forms.isEmpty())
                .map(Words::or);
    }

    private Optional<Mistake> unknownParent() {
        List<String> rules = source.models().stream()
                .flatMap(source::inForce)
                .filter(other -> other instanceof Rule rule && !rule.query() && !other.equals(part.declaration()))
                .map(Declaration::name)
                .toList();
        return said("extends an unknown rule (.*)")
                .map(found -> at(
                        "extends",
                        "there is no rule " + quote(found.group(1)) + " to extend; "
                                + (rules.contains(found.group(1))
                                        ? "expected it in the same package as this one"
                                        : suggestion(found.group(1), rules, "expected one that is in force"))));
    }

    private Mistake asDroolsSays() {
        String cause = error.replaceFirst("^For input string: (.*)", "$1 is not a number")
                .replaceFirst("^Unable to Analyse Expression (.*?):?$", "Drools cannot make sense of $1")
                .replaceFirst("^Unable to parse \\w+ part of expression: ", "Drools cannot make sense of ")
                .replaceFirst(
                        "^The method (plus|minus|times|over)\\(.*\\) in the type Checked is not applicable for the arguments \\((.*)\\)",
                        "Java cannot do this arithmetic on $2")
                .replaceFirst(
                        "^Legacy accumulate .*",
                        "inline accumulate code must use a variable of its pattern; expected one, or a function such as count")
                .replaceFirst(
                        "^The method \\w+IndexedBy.*",
                        "a field is compared with a value of another type; expected like with like, such as an enum with one of its constants")
                .replaceFirst(
                        "^(Cannot invoke .* is null|[\\w.]+(Exception|Error))$",
                        "Drools cannot make sense of it; expected something simpler, or a function that does the work");
        int offset = said("(?:input string:|[Ee]xpression:?|[Mm]ethod|function:|Variable) '?(\".*\"|[\\w$]+)")
                .map(named -> code.file().text().indexOf(named.group(1), span.start()))
                .filter(found -> found >= 0 && found < span.end())
                .orElse(span.start());
        return code.mistake(offset, "this does not compile: " + cause);
    }
}
