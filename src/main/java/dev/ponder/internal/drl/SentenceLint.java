package dev.ponder.internal.drl;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.JavaCode;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.Template;
import dev.ponder.internal.text.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;

/** Finds the places in {@code @explain} templates that no value could ever fill. */
final class SentenceLint {
    private final RuleSet source;
    private final RuleBase compiled;
    private final List<Class<?>> types;
    private final Consumer<Mistake> mistakes;

    SentenceLint(RuleSet source, RuleBase compiled, Consumer<Mistake> mistakes) {
        this.source = source;
        this.compiled = compiled;
        this.types = Stream.concat(
                        compiled.classesOf(source.declaredTypes()).values().stream(),
                        source.spec().vocabulary().stream())
                .toList();
        this.mistakes = mistakes;
    }

    void check() {
        for (Rule rule : source.rules()) {
            String sentence = rule.sentence();
            if (sentence != null) {
                compiled.variablesOf(rule).ifPresent(variables -> check(rule, sentence, variables));
            }
        }
    }

    private void check(Rule rule, String sentence, Map<String, Class<?>> variables) {
        Map<String, Class<?>> values = fieldsOf(concludedBy(rule.consequence()));
        values.putAll(variables);
        for (Template.Place place : Template.sentence(sentence).places()) {
            unknownStep(place.path(), values)
                    .ifPresent(cause -> mistakes.accept(source.fileOf(rule)
                            .mistakeAt(
                                    rule.span().start()
                                            + Math.max(0, rule.text().indexOf(place.written())),
                                    "@explain names " + place.written() + ", but " + cause)));
        }
    }

    private Optional<String> unknownStep(List<String> path, Map<String, Class<?>> values) {
        Map<String, Class<?>> known = values;
        String owner = "the rule neither binds nor concludes";
        for (String name : path) {
            Class<?> type = known.get(name);
            if (type == null) {
                return Optional.of(owner + " " + quote(name)
                        + (known.isEmpty() ? "" : "; " + Spelling.hint(name, known.keySet())));
            }
            owner = name + " has no field";
            if (Collection.class.isAssignableFrom(type)) {
                known = Map.of("size", int.class);
            } else if (type == Object.class || type.isInterface()) {
                known = fieldsOf(types);
                known.put("size", int.class);
            } else {
                known = fieldsOf(List.of(type));
            }
        }
        return Optional.empty();
    }

    /** Returns the types that a rule makes or changes, or all types if its text does not show which. */
    private List<Class<?>> concludedBy(JavaCode consequence) {
        List<String> names = Stream.concat(consequence.concludes().stream(), consequence.changes().stream())
                .toList();
        return types.stream()
                .filter(type -> names.contains(JavaCode.UNKNOWN)
                        || Stream.concat(Stream.of(type), ClassUtils.getAllInterfaces(type).stream())
                                .anyMatch(
                                        kind -> names.contains(kind.getSimpleName()) || names.contains(kind.getName())))
                .toList();
    }

    private static Map<String, Class<?>> fieldsOf(List<Class<?>> owners) {
        Map<String, Class<?>> fields = new TreeMap<>();
        for (Class<?> owner : owners) {
            if (owner.getName().startsWith("dev.ponder.")) {
                FactType.readersOf(owner).forEach((name, reader) -> fields.putIfAbsent(name, reader.getReturnType()));
            }
            FactClass.of(owner)
                    .fields()
                    .forEach(field -> fields.merge(
                            field.name(), field.rawType(), (one, other) -> one.equals(other) ? one : Object.class));
        }
        return fields;
    }
}
