package dev.ponder.rules;

import dev.ponder.rules.Code.Span;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lets a declared type have a name that some class has too, as Java does. Drools imports its own annotations unasked, and
 * so takes {@code declare Position} or {@code declare Role} to be about those. The same would befall a user's type when a
 * later release ships one of that name. Such a declaration is given its full name, and an import, on the same line.
 */
final class OwnNames {
    private static final String DECLARATION =
            "\\bdeclare\\s+(?:enum\\s+)?(\\p{Lu}\\w*+)(?!\\.)((?s:.*?))\\bend\\b(?!\\s*:)";
    private static final List<String> UNASKED =
            List.of("java.lang.", "org.kie.api.definition.rule.", "org.kie.api.definition.type.");

    /** A rule that inserted its own in place of one of these would compile, and the search would never see it. */
    private static final String RESERVED = "dev\\.ponder\\.search\\.(Start|Move|Ban|Goal)";

    private OwnNames() {}

    /** Drools pools the imports of a package's files, so the others count too. */
    static RuleFile in(RuleFile file, List<RuleFile> all) {
        if (!file.text().contains("declare")) {
            return file;
        }
        Code code = new Code(file);
        String namespace = namespaceOf(code);
        StringBuilder text = new StringBuilder(file.text());
        List<MatchResult> declarations = code.all(DECLARATION, code.whole());
        if (declarations.isEmpty()) {
            return file;
        }
        Code imports = new Code(new RuleFile(
                "",
                all.stream()
                        .filter(other -> namespaceOf(new Code(other)).equals(namespace))
                        .map(RuleFile::text)
                        .collect(Collectors.joining("\n"))));
        for (int i = declarations.size() - 1; i >= 0; i--) {
            MatchResult declaration = declarations.get(i);
            if (!isEnum(declaration) && hiddenBy(declaration, code, imports).isPresent()) {
                text.insert(declaration.start(1), namespace + ".");
                text.insert(declaration.start(), "import " + namespace + "." + declaration.group(1) + "; ");
            }
        }
        return new RuleFile(file.path(), text.toString());
    }

    static void refuseReserved(RuleFile file, Consumer<Mistake> mistakes) {
        Code code = new Code(file);
        for (MatchResult declaration : code.all(DECLARATION, code.whole())) {
            hiddenBy(declaration, code, code)
                    .filter(type -> isEnum(declaration) || type.getName().matches(RESERVED))
                    .ifPresent(type -> mistakes.accept(code.mistake(
                            declaration.start(),
                            "the name " + type.getSimpleName() + " is taken by " + type.getName()
                                    + "; expected another name")));
        }
    }

    private static String namespaceOf(Code code) {
        return code.first("\\bpackage\\s+([\\w.]+)", code.whole())
                .map(line -> line.group(1))
                .orElse("defaultpkg");
    }

    /** Drools has no way to give an enum its full name. */
    private static boolean isEnum(MatchResult declaration) {
        return declaration.group().matches("(?s)declare\\s+enum\\s.*");
    }

    /** Returns the class that a declaration hides. One that only annotates a class, or repeats its fields, means it. */
    private static Optional<Class<?>> hiddenBy(MatchResult declaration, Code code, Code imports) {
        String name = declaration.group(1);
        if (imports.first("\\bimport\\s+[\\w.]+\\." + name + "\\b(?!\\.)", imports.whole())
                .isPresent()) {
            return Optional.empty();
        }
        List<String> fields = code.all("(\\w+)\\s*:", new Span(declaration.start(2), declaration.end(2))).stream()
                .map(field -> field.group(1))
                .toList();
        Stream<String> imported =
                imports.all("\\bimport\\s+((?:java|dev\\.ponder)\\.[\\w.]+\\.)\\*", imports.whole()).stream()
                        .map(line -> line.group(1));
        return Stream.concat(imported, UNASKED.stream())
                .flatMap(prefix -> Scope.load(prefix + name).stream())
                .findFirst()
                .filter(type -> !type.isRecord()
                        || !(fields.isEmpty()
                                || fields.equals(Arrays.stream(type.getRecordComponents())
                                        .map(RecordComponent::getName)
                                        .toList())));
    }
}
