package dev.ponder.internal.drl;

import dev.ponder.internal.model.Classes;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The types that a pack's rules might mean by a name, whether or not they have imported them. */
record TypeScope(List<FactType> declared, List<Class<?>> vocabulary, List<String> imported, ClassLoader loader) {
    static TypeScope of(RuleSet source) {
        List<String> imported = source.models().stream()
                .flatMap(file -> Stream.concat(
                        Stream.of(file.namespace() + ".*"),
                        file.all(Declaration.Import.class).stream().map(Declaration.Import::target)))
                .toList();
        return new TypeScope(source.declaredTypes(), source.spec().vocabulary(), imported, source.classes());
    }

    private static final String COMMON =
            "String Integer Long Boolean Double Number Object Math List ArrayList int long boolean double";

    Optional<FactType> kind(String name) {
        return declared.stream()
                .filter(kind -> kind.name().equals(name) || kind.fullName().equals(name))
                .findFirst()
                .or(() -> javaClass(name).map(FactType::of));
    }

    /** Returns the class of this name, unless a declared type hides it. */
    Optional<Class<?>> javaClass(String name) {
        if (declared.stream().anyMatch(kind -> kind.name().equals(name))) {
            return Optional.empty();
        }
        return vocabulary.stream()
                .filter(type -> type.getSimpleName().equals(name))
                .findFirst()
                .or(() -> imported.stream()
                        .filter(line ->
                                !line.startsWith("dev.ponder.") && (line.endsWith(".*") || line.endsWith("." + name)))
                        .flatMap(line -> Classes.load(line.replace("*", name), loader).stream())
                        .findFirst())
                .or(() -> Stream.of("", "java.lang.", "java.util.", "java.math.", "java.time.")
                        .flatMap(prefix -> Classes.load(prefix + name, loader).stream())
                        .findFirst());
    }

    /** Returns a type's fields, those that it inherits first. */
    List<FactType.Property> fieldsOf(FactType kind) {
        List<FactType> line = new ArrayList<>();
        for (FactType each = kind; each != null && !line.contains(each); ) {
            line.add(0, each);
            each = Optional.ofNullable(each.parent()).flatMap(this::kind).orElse(null);
        }
        return line.stream().flatMap(each -> each.fields().stream()).toList();
    }

    /** Returns what can be imported of the shipped and the declared types, one by one and by package. */
    List<String> imports() {
        return Stream.concat(declared.stream(), vocabulary.stream().map(FactType::of))
                .flatMap(kind -> Stream.of(kind.namespace() + ".*", kind.fullName()))
                .distinct()
                .toList();
    }

    /** Returns the end of a message about a type that Drools does not know. */
    String adviceOn(String name) {
        Stream<String> known = Stream.of(
                        declared.stream().map(FactType::name),
                        vocabulary.stream().map(Class::getSimpleName),
                        Stream.of(COMMON.split(" ")))
                .flatMap(names -> names);
        return importFor(name)
                .map(line -> "expected the line import " + line + ";")
                .or(() -> Spelling.nearest(name, name.contains(".") ? imports() : known.toList())
                        .map(near -> "did you mean " + Words.quote(near) + "?"))
                .orElse(
                        name.contains(".") || imported.stream().anyMatch(line -> line.endsWith("." + name))
                                ? "expected its class in a jar or folder after --classes"
                                : "expected a type that is declared or imported");
    }

    Optional<String> importFor(String name) {
        return kind(name).map(kind -> kind.namespace().startsWith("java.") ? kind.fullName() : kind.namespace() + ".*");
    }
}
