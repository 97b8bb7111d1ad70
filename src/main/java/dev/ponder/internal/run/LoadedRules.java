package dev.ponder.internal.run;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.decision.RuleSetRef;
import dev.ponder.engine.ShippedRules;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.codec.FactReader;
import dev.ponder.internal.drl.Compilation;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.model.SubjectField;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.referee.Doubts;
import dev.ponder.internal.text.Words;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pack's compiled rules, with all that is settled about their runs when they load. Every run shares one. */
public final class LoadedRules {
    /** Stands for the clock among the names of the globals. */
    static final String AS_OF = "@asOf";

    private static final Pattern CLOCK = Pattern.compile(
            "\\bnow\\s*\\(\\s*\\)|new\\s+(java\\.util\\.)?Date\\s*\\(\\s*\\)|\\b(currentTimeMillis|getSessionClock|getCurrentTime|Calendar\\.getInstance)\\b");

    public final RuleSet source;
    final RuleBase base;

    /** By {@link Branch#index}. */
    public final List<Footprint> footprints;

    /** Whether some consequence does more than its text shows, so that the order of the rules may be wrong. */
    final boolean hidesWrites;

    final RunSettings settings;
    /** Whether the answer may depend on the time. */
    final boolean usesClock;

    /** By {@link Branch#index}: the globals that each rule names, and {@link #AS_OF} if it goes by the clock. */
    final List<List<String>> named;

    final CustomRules custom;

    /** Whether some rule is waiting to be told that the pack is as shipped. */
    final boolean takesShortcuts;

    final List<String> answerTypes;

    private final RuleSetRef ref;
    private @Nullable FactReader facts;

    public LoadedRules(RuleSet source, Compilation.Compiled compiled) {
        this.source = source;
        this.base = compiled.base();
        this.footprints = compiled.footprints();
        this.hidesWrites =
                footprints.stream().anyMatch(rule -> !rule.guesses().isEmpty() && !ShippedHashes.hasName(rule.rule()));
        this.settings = RunSettings.of(source.ref(), source.spec());
        if (settings.shortcuts()) {
            base.markPlain();
        }
        this.custom = new CustomRules(source.spec().vocabulary(), footprints);
        this.takesShortcuts = settings.shortcuts()
                && footprints.stream()
                        .anyMatch(rule ->
                                rule.readings().stream().anyMatch(reading -> reading.type() == ShippedRules.class));
        RuleSetRef text = source.ref();
        this.named = base.rules().stream()
                .map(rule -> text.isShipped() ? List.<String>of() : namedIn(rule, source))
                .toList();
        this.usesClock = !text.isShipped()
                && (named.stream().anyMatch(names -> names.contains(AS_OF))
                        || source.models().stream()
                                .map(DrlFile::source)
                                .anyMatch(file -> CLOCK.matcher(file.text()).find()
                                        || file.text().contains("@role")));
        PackFile file = source.spec().settings();
        this.answerTypes = Stream.concat(
                        source.declaredTypes().stream().filter(FactType::answer).map(FactType::fullName),
                        source.classesAmong(file.answer()).stream().map(Class::getName))
                .toList();
        List<Class<?>> listed = source.classesAmong(
                Stream.concat(file.given().stream(), file.answer().stream()).toList());
        this.ref = text.isShipped()
                ? text
                : new RuleSetRef(
                        text.hash(),
                        text.custom(),
                        text.off(),
                        base.hashOfClasses(listed, source.classes()),
                        RuleSetRef.RECORDER);
    }

    /** Says why a second run of these rules need not be like the first, if their code shows that. */
    public Optional<String> unrepeatable() {
        return ref.isShipped()
                ? Optional.empty()
                : base.outsideCall(source.classes()).map(this::placed);
    }

    /** Names a call that may order or write things otherwise in another process, if their code has one. */
    public Optional<String> machineCall() {
        return ref.isShipped()
                ? Optional.empty()
                : base.machineCall(source.classes()).map(this::placed);
    }

    /** Adds the first line that has the name of the method, or of the class that is made. */
    private String placed(String call) {
        Pattern name = Pattern.compile("\\b" + Pattern.quote(call.replaceAll(".*[ .]|\\(\\)", "")) + "\\s*[(<]");
        for (RuleFile file : call.startsWith("the rules")
                ? source.models().stream().map(DrlFile::source).toList()
                : List.<RuleFile>of()) {
            Matcher found = name.matcher(file.text());
            if (found.find() && !ShippedHashes.has(file)) {
                return call + " at " + file.mistakeAt(found.start(), "").place();
            }
        }
        return call;
    }

    /** Says what may keep a right decision of these rules from being certified. */
    public Optional<String> uncertifiable() {
        return ref.isShipped()
                ? Optional.empty()
                : Doubts.unfollowed(logic())
                        .or(() -> unrepeatable().map(call -> call + ", so a second run may differ"));
    }

    public List<Logic> logic() {
        return base.logic(source.models().stream()
                .flatMap(file -> file.all(Rule.class).stream())
                .filter(Rule::query)
                .toList());
    }

    public Collection<Class<?>> declaredClasses() {
        return base.classesOf(source.declaredTypes()).values();
    }

    /** Returns the types of a deduction's answer, with the declared ones that extend them. */
    public List<Class<?>> answerClasses() {
        Map<FactType, Class<?>> declared = base.classesOf(source.declaredTypes());
        List<Class<?>> named = Stream.concat(
                        source.declaredTypes().stream().filter(FactType::answer).<Class<?>>map(declared::get),
                        source.classesAmong(source.spec().settings().answer()).stream())
                .toList();
        return Stream.concat(
                        named.stream(),
                        source.declaredTypes().stream()
                                .<Class<?>>map(declared::get)
                                .filter(type ->
                                        type != null && named.stream().anyMatch(each -> each.isAssignableFrom(type))))
                .distinct()
                .toList();
    }

    /** Returns whom a problem is about, by the {@code subject} of pack.yaml. One with several facts of that type is about each. */
    public List<String> subjectsIn(JsonNode problem) {
        SubjectField subject = source.spec().settings().subject();
        return subject == null
                ? List.of()
                : subject.valuesIn(problem, name -> {
                    try {
                        return Stream.<Class<?>>iterate(
                                        facts().givenType(Field.root(TextNode.valueOf(name), "type")),
                                        Objects::nonNull,
                                        Class::getSuperclass)
                                .anyMatch(subject::names);
                    } catch (BadInputException notGiven) {
                        return false;
                    }
                });
    }

    public RuleSetRef ref() {
        return ref;
    }

    private static List<String> namedIn(Rule rule, RuleSet source) {
        String text = rule.lineage(source.rules()).stream().map(Rule::text).collect(Collectors.joining());
        boolean dated = rule.attribute("date-effective")
                        .or(() -> rule.attribute("date-expires"))
                        .isPresent()
                || CLOCK.matcher(text).find();
        return Stream.concat(
                        source.spec().settings().globals().keySet().stream()
                                .filter(name -> Pattern.compile("(?<![\\w$.])" + Pattern.quote(name) + "(?![\\w$])")
                                        .matcher(text)
                                        .find()),
                        dated ? Stream.of(AS_OF) : Stream.empty())
                .toList();
    }

    List<String> globals(PackFile.Supply supply) {
        Map<String, PackFile.Supply> all = source.spec().settings().globals();
        return all.isEmpty()
                ? List.of()
                : all.keySet().stream().filter(name -> all.get(name) == supply).toList();
    }

    /** Returns the type of each global that a problem must bring. */
    public Map<String, Type> givenGlobals() {
        Map<String, Type> types = new LinkedHashMap<>();
        globals(PackFile.Supply.GIVEN).forEach(name -> types.put(name, typeOfGlobal(name)));
        return types;
    }

    Type typeOfGlobal(String name) {
        return Objects.requireNonNull(base.globals().get(name));
    }

    /** Made on first use: most problems bring no facts of their own. */
    public synchronized FactReader facts() {
        if (facts == null) {
            facts = new FactReader(
                    base.classesOf(source.declaredTypes()),
                    source.classesAmong(source.spec().settings().given()),
                    source.classesAmong(source.spec().settings().answer()),
                    source.spec().settings());
        }
        return facts;
    }

    /** Returns some rules as alternatives, each with its place. For none, it takes the custom ones. */
    String describe(List<Rule> suspects) {
        List<Rule> rules = suspects.isEmpty() ? source.customRules() : suspects;
        return rules.isEmpty()
                ? "some rule"
                : Words.or(rules.stream().map(rule -> rule.ref().describe()).toList());
    }
}
