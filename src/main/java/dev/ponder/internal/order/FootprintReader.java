package dev.ponder.internal.order;

import dev.ponder.internal.drools.CompiledRule;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.model.Classes;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.JavaCode;
import dev.ponder.internal.model.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts classes to the names in the rules' consequences. */
public final class FootprintReader {
    private final List<DrlFile> files;
    private final RuleBase base;
    private final ClassLoader classes;
    private final Map<String, Class<?>> declared = new HashMap<>();
    private final Map<String, Optional<Class<?>>> resolved = new HashMap<>();
    private final Map<String, List<Declaration.Function>> functions;

    public FootprintReader(List<DrlFile> files, RuleBase base, ClassLoader classes) {
        this.classes = classes;
        this.files = files;
        this.base = base;
        base.classesOf(files.stream().flatMap(file -> file.types().stream()).toList())
                .forEach((type, made) -> declared.put(type.fullName(), made));
        this.functions = files.stream()
                .flatMap(file -> file.all(Declaration.Function.class).stream())
                .collect(Collectors.groupingBy(Declaration.Function::name));
    }

    /** Returns those of the rules that were compiled, in the order of their names. */
    public List<Footprint> read() {

        return base.rules().stream()
                .flatMap(rule -> base.compiled(rule).map(compiled -> read(rule, compiled, rule.namespace())).stream())
                .toList();
    }

    private Footprint read(Rule rule, CompiledRule compiled, String namespace) {
        List<JavaCode> code = new ArrayList<>(List.of(rule.consequence()));
        Set<String> called = new HashSet<>();
        for (int i = 0; i < code.size(); i++) {
            for (JavaCode.Call call : code.get(i).calls()) {
                if (called.add(call.method())) {
                    functions.getOrDefault(call.method(), List.of()).forEach(function -> code.add(function.code()));
                }
            }
        }
        List<Write> writes = new ArrayList<>();
        List<Write> guesses = new ArrayList<>();
        for (Effect effect :
                code.stream().flatMap(each -> each.effects().stream()).toList()) {
            Optional<Class<?>> type = Optional.<Class<?>>ofNullable(
                            compiled.facts().get(effect.subject()))
                    .or(() -> classOf(effect.type(), namespace))
                    .filter(found -> found != Object.class);
            if (type.isPresent()) {
                writes.add(new Write(
                        effect.subject().isEmpty() && effect.kind() != Effect.Kind.MODIFY
                                ? withFieldNames(effect, type.get())
                                : effect,
                        type.get(),
                        effect.subject().isEmpty() && !effect.type().endsWith("()")));
            } else if (effect.kind() != Effect.Kind.BARE_SETTER) {
                guesses.addAll(guess(effect, code, namespace));
            }
        }
        return new Footprint(rule, compiled, writes, guesses);
    }

    /** What is inserted is most likely something that the code makes. Failing that, it may be anything. */
    private List<Write> guess(Effect effect, List<JavaCode> code, String namespace) {
        Write anything = new Write(effect, Object.class, false);
        List<Write> made = code.stream()
                .flatMap(each -> each.concludes().stream())
                .flatMap(name -> classOf(name, namespace).stream())
                .filter(type -> anything.inserts() && !type.getName().startsWith("java."))
                .map(type -> new Write(effect, type, true))
                .toList();
        return made.isEmpty() ? List.of(anything) : made;
    }

    private Optional<Class<?>> classOf(String name, String namespace) {
        if (name.endsWith("()")) {
            List<Declaration.Function> overloads = functions.getOrDefault(name.replace("()", ""), List.of());
            return overloads.size() == 1 ? classOf(overloads.get(0).result(), namespace) : Optional.empty();
        }
        return name.equals(JavaCode.UNKNOWN)
                ? Optional.empty()
                : resolved.computeIfAbsent(namespace + " " + name, any -> find(name, namespace));
    }

    /** Drools pools the imports of a package's files. */
    private Optional<Class<?>> find(String name, String namespace) {
        Stream<String> imported = files.stream()
                .filter(file -> file.namespace().equals(namespace))
                .flatMap(file -> file.all(Declaration.Import.class).stream())
                .filter(line -> line.name().equals(name) || line.name().equals("*"))
                .sorted(Comparator.comparing(line -> line.name().equals("*")))
                .map(line -> line.from() + "." + name);
        return Stream.of(Stream.of(namespace + "." + name), imported, Stream.of(name, "java.lang." + name))
                .flatMap(names -> names)
                .flatMap(full ->
                        Optional.<Class<?>>ofNullable(declared.get(full))
                                .or(() -> Classes.load(full, classes))
                                .stream())
                .findFirst();
    }

    /** A declared type that extends none takes all its fields in their order. */
    private Effect withFieldNames(Effect effect, Class<?> made) {
        Map<String, String> fields = new HashMap<>();
        files.stream()
                .flatMap(file -> file.types().stream())
                .filter(type -> type.fullName().equals(made.getName())
                        && type.parent() == null
                        && type.fields().size() == effect.fields().size())
                .forEach(type -> effect.fields()
                        .forEach((position, value) -> fields.put(
                                type.fields().get(Integer.parseInt(position)).name(), value)));
        return new Effect(effect.kind(), effect.subject(), effect.type(), fields, effect.offset());
    }
}
