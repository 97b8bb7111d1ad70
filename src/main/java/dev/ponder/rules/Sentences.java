package dev.ponder.rules;

import static dev.ponder.text.Words.quote;

import dev.ponder.text.Spelling;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.reteoo.TerminalNode;

/** Finds the places in {@code @explain} templates that no value could ever fill. */
final class Sentences {
    private final CompiledRules compiled;
    private final List<Class<?>> types;
    private final Consumer<Mistake> mistakes;

    Sentences(CompiledRules compiled, List<Class<?>> vocabulary, Consumer<Mistake> mistakes) {
        this.compiled = compiled;
        this.types = Stream.concat(compiled.classesOf(kind -> true).values().stream(), vocabulary.stream())
                .toList();
        this.mistakes = mistakes;
    }

    void check() {
        for (Part part : compiled.source().parts()) {
            compiled.source().rules().stream()
                    .filter(rule -> part.kind() == Part.Kind.RULE && rule.name().equals(part.name()))
                    .forEach(rule -> checkSentence(rule, part));
        }
    }

    private void checkSentence(RuleDefinition rule, Part part) {
        Template sentence = rule.sentence();
        List<TerminalNode> branches = ((InternalRuleBase) compiled.base())
                .getReteooBuilder().getTerminalNodes().values().stream()
                        .flatMap(Arrays::stream)
                        .filter(branch -> branch.getRule().getName().equals(rule.compiledName()))
                        .toList();
        if (sentence == null || branches.isEmpty()) {
            return;
        }
        Map<String, Class<?>> variables = variablesOf(branches);
        Map<String, Class<?>> values = fieldsOf(concludedBy(part, variables));
        values.putAll(variables);
        for (Template.Place place : sentence.places()) {
            unknownStep(place.path(), values)
                    .ifPresent(cause -> mistakes.accept(part.code()
                            .mistake(
                                    part.span().start()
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

    private static Map<String, Class<?>> variablesOf(List<TerminalNode> branches) {
        Map<String, Class<?>> variables = new TreeMap<>();
        branches.forEach(branch -> branch.getSubRule().getOuterDeclarations().forEach((name, declaration) -> {
            if (!name.matches(".*(GENERATED_|sCoPe).*")) {
                Class<?> type = declaration.getDeclarationClass();
                variables.put(name.replaceFirst("^\\$", ""), type == null ? Object.class : type);
            }
        }));
        return variables;
    }

    /** Returns the types that a rule makes or changes, or all types if its text does not show which. */
    private List<Class<?>> concludedBy(Part rule, Map<String, Class<?>> variables) {
        List<Class<?>> concluded = new ArrayList<>();
        rule.code()
                .all("\\bnew\\s+(?:\\w+\\.)*(\\w+)", rule.span())
                .forEach(made -> types.stream()
                        .filter(type -> type.getSimpleName().equals(made.group(1)))
                        .findFirst()
                        .ifPresent(concluded::add));
        rule.code()
                .all("\\b(?:modify|update|insert\\w*)\\s*\\(\\s*\\$?(\\w+)\\s*\\)|(\\w+)\\.set\\p{Lu}", rule.span())
                .forEach(changed -> Optional.ofNullable(variables.get(changed.group(changed.group(1) == null ? 2 : 1)))
                        .ifPresent(concluded::add));
        boolean hidden = concluded.isEmpty()
                && rule.code().first("\\b(insert|propose)", rule.span()).isPresent();
        return hidden ? types : concluded;
    }

    private static Map<String, Class<?>> fieldsOf(List<Class<?>> owners) {
        Map<String, Class<?>> fields = new TreeMap<>();
        for (Class<?> owner : owners) {
            if (owner.getName().startsWith("dev.ponder.")) {
                FactKind.readersOf(owner).forEach((name, reader) -> fields.putIfAbsent(name, reader.getReturnType()));
            }
            for (Class<?> type = owner;
                    type != null && !type.getName().startsWith("java.");
                    type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers())) {
                        fields.merge(
                                field.getName(),
                                field.getType(),
                                (one, other) -> one.equals(other) ? one : Object.class);
                    }
                }
            }
        }
        return fields;
    }
}
