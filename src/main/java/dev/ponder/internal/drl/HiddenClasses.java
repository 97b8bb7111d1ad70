package dev.ponder.internal.drl;

import dev.ponder.internal.model.Classes;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Name;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the declared types that have a name which some class has too. Drools imports its own annotations unasked, and so takes
 * {@code declare Position} to be about one of those. The same would befall a user's type when a later release ships one of
 * that name.
 */
final class HiddenClasses {
    private static final List<String> UNASKED =
            List.of("java.lang", "org.kie.api.definition.rule", "org.kie.api.definition.type");

    private HiddenClasses() {}

    /**
     * Drools has no way to give an enum its full name. And a rule that inserted a search's fact of its own would compile, and
     * the search would never see it.
     */
    static void refuseReserved(DrlFile file, Consumer<Mistake> mistakes) {
        for (Declaration.Type declared : file.all(Declaration.Type.class)) {
            hiddenBy(declared, file.all(Declaration.Import.class))
                    .filter(type -> declared.isEnum() || RuleSet.SEARCH_FACTS.contains(type))
                    .ifPresent(type -> mistakes.accept(file.source()
                            .mistakeAt(
                                    declared.span().start(),
                                    "the name " + type.getSimpleName() + " is taken by " + type.getName()
                                            + "; expected another name")));
        }
    }

    /** Returns the class that a declaration hides. One that only annotates a class, or repeats its fields, means it. */
    static Optional<Class<?>> hiddenBy(Declaration.Type declared, List<Declaration.Import> imports) {
        if (declared.title() == null
                || imports.stream().anyMatch(line -> line.name().equals(declared.name()))) {
            return Optional.empty();
        }
        List<String> fields = declared.labels().stream().map(Name::text).toList();
        Stream<String> imported = imports.stream()
                .filter(line -> line.name().equals("*"))
                .map(Declaration.Import::from)
                .filter(from -> from.startsWith("java.") || from.startsWith("dev.ponder."));
        Predicate<Class<?>> repeated = type -> fields.isEmpty()
                || fields.equals(Stream.of(type.getRecordComponents())
                        .map(RecordComponent::getName)
                        .toList());
        return Stream.concat(imported, UNASKED.stream())
                .flatMap(from -> Classes.load(from + "." + declared.name()).stream())
                .findFirst()
                .filter(type -> !type.isRecord() || !repeated.test(type));
    }
}
