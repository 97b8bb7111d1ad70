package dev.ponder.internal.codec;

import static dev.ponder.internal.text.Words.quote;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.model.Classes;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.lang.reflect.Modifier;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Knows which types a problem may bring, and makes its JSON into objects of those. */
public final class FactReader {
    private final Map<FactType, Class<?>> declared;
    final PlainValues values = new PlainValues();

    /** Whether a declared field that has no default may be left out. One of a Java class always may. */
    private final boolean allowsMissing;

    private final List<Class<?>> given;
    private final List<Class<?>> known;
    private final Set<String> fullNames;
    private final boolean hasPackFile;

    private final Map<Class<?>, Binding> bindings = new ConcurrentHashMap<>();
    private final Map<String, Class<?>> givenByName = new ConcurrentHashMap<>();

    public FactReader(Map<FactType, Class<?>> declared) {
        this(declared, List.of(), List.of(), PackFile.NONE);
    }

    /** The classes are the Java ones that pack.yaml names. */
    public FactReader(
            Map<FactType, Class<?>> declared,
            List<Class<?>> givenClasses,
            List<Class<?>> answerClasses,
            PackFile settings) {
        this.declared = declared;
        this.allowsMissing = settings.semantics().allowsMissingFields();
        this.hasPackFile = settings.source() != null;
        this.given = Stream.concat(
                        declared.entrySet().stream()
                                .filter(type -> type.getKey().given())
                                .map(Map.Entry::getValue),
                        givenClasses.stream())
                .distinct()
                .toList();
        this.known = Stream.of(given, answerClasses, declared.values())
                .<Class<?>>flatMap(Collection::stream)
                .distinct()
                .toList();
        this.fullNames = known.stream()
                .filter(type -> hasPackFile
                        && known.stream()
                                .anyMatch(other ->
                                        other != type && other.getSimpleName().equals(type.getSimpleName())))
                .map(Class::getName)
                .collect(Collectors.toSet());
    }

    /** Returns the names of the classes that their simple names would not tell apart. */
    public Set<String> fullNames() {
        return fullNames;
    }

    /** Returns the classes that a problem's facts may have, as far as the pack names them. */
    List<Class<?>> givenKinds() {
        return hasPackFile ? given.stream().flatMap(this::kindsOf).distinct().toList() : given;
    }

    /** Returns a class and those of its subclasses that the pack names or it permits, but none that is abstract. */
    Stream<Class<?>> kindsOf(Class<?> type) {
        Stream<Class<?>> permitted = Stream.ofNullable(type.getPermittedSubclasses())
                .flatMap(Stream::of)
                .filter(each -> subtypeOf(type, each.getSimpleName()).isPresent());
        return Stream.of(Stream.<Class<?>>of(type), known.stream().filter(type::isAssignableFrom), permitted)
                .flatMap(each -> each)
                .filter(each -> ObjectReader.isPlain(each) || !Modifier.isAbstract(each.getModifiers()))
                .distinct();
    }

    Optional<FactType.Property> declarationOf(FactClass.Property field) {
        return declared.entrySet().stream()
                .filter(type -> field.declared() != null
                        && type.getValue() == field.declared().getDeclaringClass())
                .flatMap(type -> type.getKey().fields().stream())
                .filter(each -> each.name().equals(field.name()))
                .findFirst();
    }

    Binding bindingOf(Class<?> type) {
        return bindings.computeIfAbsent(type, unknown -> new Binding(unknown, this));
    }

    /** Returns whether no part of a field's value may be null. */
    boolean isStrict(FactClass.Property field) {
        return !allowsMissing && declarationOf(field).isPresent();
    }

    /** Returns new objects each time, since rules may change them. */
    public List<Object> create(List<JsonNode> facts) {
        return begin().facts(facts);
    }

    /** Returns a reader for one problem, whose globals may refer to its facts. */
    public ObjectReader begin() {
        return new ObjectReader(this);
    }

    /** Returns whether these facts must be kept as they came, with plain defaults added, since a copy would lose what they share or hide. */
    private boolean keepsAsGiven(List<JsonNode> facts) {
        return hasPackFile || facts.stream().anyMatch(fact -> fact.findValue(ObjectReader.ID) != null);
    }

    /** Returns a problem's facts with their defaults filled in. Read again, they give the same objects. */
    public List<JsonNode> understand(List<JsonNode> facts) {
        ObjectReader reader = begin();
        List<Object> objects = reader.facts(facts);
        return keepsAsGiven(facts)
                ? facts.stream().map(reader::withDefaults).toList()
                : objects.stream()
                        .<JsonNode>map(fact -> FactWriter.fact(Snapshot.of(fact)))
                        .toList();
    }

    public static Instant instant(Field given) {
        return PlainValues.instant(given);
    }

    /** Returns whether a declared type gives a field a value of its own. */
    public boolean hasDefault(Class<?> type, String field) {
        return declared.entrySet().stream()
                .filter(each -> each.getValue().isAssignableFrom(type))
                .flatMap(each -> each.getKey().fields().stream())
                .anyMatch(each -> each.name().equals(field) && each.initial() != null);
    }

    /** Returns the class that a fact's {@code type} names: a given one or, of a Java class, a subclass. */
    public Class<?> givenType(Field name) {
        Class<?> type = givenByName.get(name.text());
        if (type == null) {
            type = findGiven(name);
            givenByName.put(name.text(), type);
        }
        return type;
    }

    private Class<?> findGiven(Field name) {
        List<Class<?>> named =
                given.stream().filter(type -> isNamed(type, name.text())).toList();
        if (named.size() > 1) {
            throw name.expected(Words.or(named.stream().map(Class::getName).toList()));
        }
        return named.stream()
                .findFirst()
                .or(() -> given.stream()
                        .filter(type -> hasPackFile)
                        .flatMap(type -> subtypeOf(type, name.text()).stream())
                        .findFirst())
                .orElseThrow(() -> name.error("is " + quote(name.text())
                        + (hasPackFile
                                ? ", which is not under given in pack.yaml; "
                                : ", which the rules do not declare @given; ")
                        + (given.isEmpty()
                                ? "expected a type that a --rules folder declares so"
                                : Spelling.hint(
                                        name.text(),
                                        given.stream()
                                                .map(Class::getSimpleName)
                                                .collect(Collectors.toCollection(TreeSet::new))))));
    }

    /** Looks among the pack's types and in the class's own package, so that no problem can have just any class loaded. */
    Optional<Class<?>> subtypeOf(Class<?> type, String name) {
        Stream<Class<?>> beside = FactClass.isPlatform(type) || !name.matches("(?U)[\\w$]+")
                ? Stream.empty()
                : Stream.of(
                                type.getPackageName().isEmpty() ? name : type.getPackageName() + "." + name,
                                type.getName() + "$" + name)
                        .flatMap(full -> Classes.load(full, type.getClassLoader()).stream());
        return Stream.concat(Stream.concat(Stream.of(type), known.stream()).filter(each -> isNamed(each, name)), beside)
                .filter(type::isAssignableFrom)
                .findFirst();
    }

    private static boolean isNamed(Class<?> type, String name) {
        return name.equals(type.getSimpleName()) || name.equals(type.getName()) || name.equals(type.getCanonicalName());
    }

    public boolean declares(Class<?> type) {
        return declared.containsValue(type);
    }
}
