package dev.ponder.rules;

import static dev.ponder.text.Words.quote;

import dev.ponder.rules.Code.Span;
import dev.ponder.rules.Part.Piece;
import dev.ponder.text.Spelling;
import dev.ponder.text.Words;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Given a piece of DRL that does not compile, and Drools' complaint, says what is wrong and what was perhaps meant. */
final class Causes {
    private static final String PATTERN = "(?<![\\w$.])(?<!new )(\\p{Lu}\\w*)\\s*\\(";
    private static final String BARE_NAME = "(?<![\\w$.])(\\p{Ll}\\w*+)(?!\\s*+(?:[(:]|\\.[\\w.]*\\p{Lu}\\w*\\.))";
    private static final Set<String> OPERATORS = Set.of(
            "this",
            "null",
            "true",
            "false",
            "new",
            "not",
            "in",
            "contains",
            "excludes",
            "memberOf",
            "matches",
            "soundslike",
            "str",
            "instanceof",
            "int",
            "long",
            "double",
            "class",
            "startsWith",
            "endsWith");

    private final List<Part> parts;
    private final Scope scope;

    Causes(RuleSet source, List<Part> parts, List<Class<?>> vocabulary) {
        this.parts = parts;
        this.scope = new Scope(source, vocabulary);
    }

    Mistake explain(Part part, Piece piece, String error) {
        Case fault = new Case(part, part.code(), part.code().trim(piece.span()), error);
        return fault.javaSyntax()
                .or(fault::unknownType)
                .or(() -> piece.condition() ? fault.unknownField() : Optional.empty())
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

    /** One error. Each method gives a mistake if the error is of its kind. */
    private final class Case {
        private final Part part;
        private final Code code;
        private final Span span;
        private final String error;

        Case(Part part, Code code, Span span, String error) {
            this.part = part;
            this.code = code;
            this.span = span;
            this.error = error;
        }

        private Optional<MatchResult> said(String wording) {
            return Pattern.compile(wording).matcher(error).results().findFirst();
        }

        private Mistake at(String word, String cause) {
            return code.mistake(code.word(word, span).map(MatchResult::start).orElse(span.start()), cause);
        }

        Optional<Mistake> javaSyntax() {
            return said("Parse error\\. Found\\s+\"(.*?)\"|Parse error|Lexical error|Syntax error")
                    .map(found -> code.slipIn(span)
                            .or(() -> code.first("[\\w)" + Code.QUOTE + "](?=\\h*\n\\s*[\\w$}])", span)
                                    .or(() -> code.first(
                                            "[^;{}\\s](?!.)",
                                            new Span(Math.max(span.start(), span.end() - 1), span.end())))
                                    .map(end ->
                                            code.mistake(end.start(), "this statement does not end; expected \";\"")))
                            .orElseGet(() -> found.group(1) == null
                                    ? code.mistake(span.start(), "this is not valid Java")
                                    : at(
                                            found.group(1),
                                            "this is not valid Java: unexpected " + quote(found.group(1)))));
        }

        Optional<Mistake> unknownType() {
            return said("Unable to find class\\W+([\\w$.]+)")
                    .or(() -> said("Only a type can be imported\\. ([\\w$.]+)"))
                    .or(() -> said("([\\w$.]+) cannot be resolved to a type"))
                    .or(() -> said("^(?:The import )?(\\p{Lu}\\w*|[\\w.]+\\.\\w+) cannot be resolved"))
                    .or(() -> said("(?:Unable to resolve (?:Object)?[Tt]ype|Unknown (?:type|class))\\W+([\\w$.]+)"))
                    .or(() -> said("Cannot find super(?:type|class)\\W+([\\w$.]+)"))
                    .map(found -> found.group(1))
                    .map(name -> misspeltImport(name)
                            .orElseGet(
                                    () -> at(name, "there is no type " + quote(name) + "; " + scope.adviceOn(name))));
        }

        /** Drools takes an import of a package that is not there, and complains only where a type is used. */
        private Optional<Mistake> misspeltImport(String type) {
            return scope.importFor(type)
                    .flatMap(needed -> code.all("\\bimport\\s+([\\w.]+\\.\\*)", code.whole()).stream()
                            .filter(line -> !scope.imports().contains(line.group(1)))
                            .filter(line -> Spelling.nearest(line.group(1), scope.imports())
                                    .equals(Optional.of(needed)))
                            .findFirst()
                            .map(line -> code.mistake(
                                    line.start(),
                                    "there is nothing to import in " + quote(line.group(1)) + "; did you mean "
                                            + quote(needed) + "?")));
        }

        Optional<Mistake> unknownField() {
            for (MatchResult pattern : code.all(PATTERN, span)) {
                List<String> fields = fieldsOf(pattern.group(1));
                Span constraints = new Span(pattern.end(), code.partnerOf(pattern.end() - 1));
                for (MatchResult word : code.all(BARE_NAME, constraints)) {
                    String name = word.group(1);
                    if (scope.kind(pattern.group(1)).isPresent()
                            && !fields.contains(name)
                            && !meansSomethingElse(name)) {
                        return Optional.of(code.mistake(word.start(), noField(pattern.group(1), name, fields)));
                    }
                }
            }
            return Optional.empty();
        }

        private boolean meansSomethingElse(String name) {
            return OPERATORS.contains(name)
                    || variables().contains(name)
                    || parts.stream().anyMatch(other -> other.name().equals(name));
        }

        private List<String> fieldsOf(String type) {
            return scope.kind(type).map(scope::fieldsOf).orElse(List.of()).stream()
                    .map(FactKind.Property::name)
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
            return part.variables(parts);
        }

        Optional<Mistake> unknownVariable() {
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

        Optional<Mistake> unknownMember() {
            return said("Unknown field (\\w+) on (?:class|interface) (?:\\w+\\.)*(\\w+)")
                    .map(found -> at(
                            found.group(1), noField(found.group(2), found.group(1), constantsOrFields(found.group(2)))))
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
            if (type.equals(Build.GENERATED)) {
                List<String> known = Stream.concat(
                                Stream.of("insert", "insertLogical", "modify", "update", "delete"),
                                parts.stream()
                                        .filter(other -> other.kind() == Part.Kind.FUNCTION)
                                        .map(Part::name))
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

        Optional<Mistake> wrongArguments() {
            return said("The constructor ((\\w+)\\(.*\\)) is undefined")
                    .flatMap(found -> constructors(found.group(2))
                            .map(forms -> at(
                                    found.group(2),
                                    "there is no constructor " + found.group(1) + "; expected " + forms)));
        }

        private Optional<String> constructors(String type) {
            return scope.javaClass(type)
                    .map(java -> Arrays.stream(java.getConstructors())
                            .map(each -> Arrays.stream(each.getParameterTypes()).map(Class::getSimpleName)))
                    .or(() -> scope.kind(type)
                            .map(kind -> Stream.of(scope.fieldsOf(kind).stream().map(FactKind.Property::type))))
                    .map(forms -> forms.map(form -> form.collect(Collectors.joining(", ", type + "(", ")")))
                            .sorted()
                            .toList())
                    .filter(forms -> !forms.isEmpty())
                    .map(Words::or);
        }

        Optional<Mistake> unknownParent() {
            List<String> rules = parts.stream()
                    .filter(other -> other.kind() == Part.Kind.RULE && !other.equals(part))
                    .map(Part::name)
                    .toList();
            return said("extends an unknown rule (.*)")
                    .map(found -> at(
                            "extends",
                            "there is no rule " + quote(found.group(1)) + " to extend; "
                                    + (rules.contains(found.group(1))
                                            ? "expected it in the same package as this one"
                                            : suggestion(found.group(1), rules, "expected one that is in force"))));
        }

        Mistake asDroolsSays() {
            String cause = error.replaceFirst("^For input string: (.*)", "$1 is not a number")
                    .replaceFirst("^Unable to Analyse Expression (.*?):?$", "Drools cannot make sense of $1")
                    .replaceFirst("^Unable to parse \\w+ part of expression: ", "Drools cannot make sense of ")
                    .replaceFirst(
                            "^Legacy accumulate .*",
                            "accumulate takes no inline code; expected a function such as count, sum or collectList")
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
}
