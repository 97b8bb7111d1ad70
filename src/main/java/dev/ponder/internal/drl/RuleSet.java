package dev.ponder.internal.drl;

import dev.ponder.decision.RuleSetRef;
import dev.ponder.internal.model.Classes;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.model.TableMap;
import dev.ponder.internal.text.Spelling;
import dev.ponder.search.Ban;
import dev.ponder.search.Goal;
import dev.ponder.search.Move;
import dev.ponder.search.Start;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A pack's effective rules: several folders, each laid over those before it. A file replaces an earlier file with its
 * path, and a rule replaces an earlier rule with its name.
 */
public final class RuleSet {
    /** What a search's own rules insert. */
    public static final List<Class<?>> SEARCH_FACTS = List.of(Start.class, Move.class, Ban.class, Goal.class);

    private final PackSpec spec;
    private final ClassLoader classes;
    private final SortedMap<String, ParsedFile> files = new TreeMap<>();
    private final SortedMap<String, Rule> rules = new TreeMap<>();
    private final List<Replacement> replacements = new ArrayList<>();
    private final List<Rule> inOrder;
    private final RuleSetRef ref;

    /**
     * A rule that a later folder put out of force.
     *
     * @param by the rule of the same name, which may be {@code enabled false}; null if its file was replaced by one that
     *     lacks it
     */
    public record Replacement(Rule rule, @Nullable Rule by) {}

    /** Lays the folders over each other, the shipped one first. */
    public RuleSet(List<RuleFolder> folders, PackSpec spec, ClassLoader classes, Consumer<Mistake> mistakes) {
        this.spec = spec;
        this.classes = classes;
        folders.forEach(folder -> lay(
                folder.parsed(spec.folders()::contains).stream()
                        .filter(file -> spec.takes(file.model().source().path()))
                        .toList(),
                mistakes));
        inOrder = rules.values().stream()
                .sorted(Comparator.comparing(this::placeInOrder))
                .toList();
        if (spec.folders().contains(PackSpec.SEARCH)) {
            requireMovesBeforeVerdict(mistakes);
        }

        RuleFolder ours = folders.get(0);
        Predicate<RuleFile> shipped = ours.isRelease() ? ours.files()::contains : ShippedHashes::has;
        List<String> custom = Stream.concat(
                        models().stream().map(DrlFile::source),
                        Stream.ofNullable(spec.settings().source()))
                .filter(shipped.negate())
                .map(RuleFile::path)
                .sorted()
                .toList();
        ref = new RuleSetRef(
                RuleFile.hash(files()),
                custom,
                ours.isRelease() ? missingFrom(ours) : ShippedHashes.missingFrom(rules(), spec));
    }

    private List<String> missingFrom(RuleFolder release) {
        return release.parsed(spec.folders()::contains).stream()
                .flatMap(file -> file.model().rules().stream())
                .filter(rule -> spec.takes(rule.ref().file())
                        && inOrder.stream()
                                .noneMatch(now -> now.text().equals(rule.text())
                                        && now.ref().file().equals(rule.ref().file())))
                .map(Rule::name)
                .sorted()
                .toList();
    }

    private void lay(List<ParsedFile> layer, Consumer<Mistake> mistakes) {
        List<Rule> earlier = List.copyOf(rules.values());
        List<String> earlierNames = new ArrayList<>();
        models().forEach(file -> file.rules().forEach(rule -> earlierNames.add(rule.name())));
        for (ParsedFile file : layer) {
            file.mistakes().forEach(mistakes);
            String path = file.model().source().path();
            files.put(path, file);
            rules.values().removeIf(rule -> rule.ref().file().equals(path));
        }
        Map<String, Rule> seen = new HashMap<>();
        for (ParsedFile file : layer) {
            for (Rule rule : file.model().rules()) {
                Consumer<String> complain =
                        cause -> mistakes.accept(file.model().source().mistakeIn(rule, cause));
                Rule twin = seen.putIfAbsent(identityOf(rule), rule);
                // One that has no conditions or consequence is there only to turn another off.
                boolean whole = !rule.clauses().isEmpty()
                        || !rule.consequence().statements().isEmpty()
                        || spec.semantics().allowsNamesakes();
                if (twin != null) {
                    complain.accept(
                            "this rule has the same name as " + twin.ref().describe() + "; expected a name of its own");
                } else if (!rule.isEnabled() && earlierNames.contains(rule.name())) {
                    rules.values().removeIf(other -> other.name().equals(rule.name()) && earlier.contains(other));
                } else if (rule.isEnabled() || (whole && !ShippedHashes.hasName(rule) && spec.own())) {
                    rules.put(identityOf(rule), rule);
                } else {
                    complain.accept("there is no rule \"" + rule.name() + "\" to turn off; "
                            + Spelling.hint(rule.name(), earlierNames));
                }
            }
        }
        for (Rule rule : earlier) {
            Rule now = rules.get(identityOf(rule));
            if (now == null
                    || !now.text().equals(rule.text())
                    || !now.ref().file().equals(rule.ref().file())) {
                replacements.add(new Replacement(rule, seen.get(identityOf(rule))));
            }
        }
    }

    /** By the verdict the search is over, so such a rule would be passed over and the answer be wrong. */
    private void requireMovesBeforeVerdict(Consumer<Mistake> mistakes) {
        String cause =
                "the group \"verdict\" runs when the search is over, too late for this rule; expected no group, or \"next\"";
        for (Rule rule : customRules()) {
            boolean late = rule.group().map(Rule.Attribute::value).equals(Optional.of("verdict"));
            if (late && SEARCH_FACTS.stream().anyMatch(rule.consequence()::concludes)) {
                mistakes.accept(fileOf(rule).mistakeIn(rule, cause));
            }
        }
    }

    /** Returns false after a mistake, such as in a declaration, that would make Drools complain of sound rules too. */
    public boolean isWorthCompiling() {
        return files.values().stream().allMatch(ParsedFile::worthCompiling);
    }

    public RuleSetRef ref() {
        return ref;
    }

    /** Returns the rules in force, in the order of their names. A table's go together by its file's name, in the order of their rows. */
    public List<Rule> rules() {
        return inOrder;
    }

    private String placeInOrder(Rule rule) {
        return rule.row() == null
                ? identityOf(rule)
                : FilenameUtils.getName(rule.ref().file()) + "\0" + rule.ref().file() + "\0"
                        + StringUtils.leftPad(String.valueOf(rule.ref().line()), 9);
    }

    /** Returns the rules in force that are not shipped ones, word for word. */
    public List<Rule> customRules() {
        return rules.values().stream().filter(rule -> !ShippedHashes.has(rule)).toList();
    }

    public List<Replacement> replacements() {
        return List.copyOf(replacements);
    }

    public List<FactType> declaredTypes() {
        return models().stream()
                .flatMap(file -> file.types().stream())
                .map(this::withRoles)
                .toList();
    }

    /** Adds what pack.yaml says of a type to what its annotations do. */
    FactType withRoles(FactType type) {
        return new FactType(
                type.name(),
                type.namespace(),
                type.file(),
                type.line(),
                type.parent(),
                type.fields(),
                type.given() || PackFile.names(spec.settings().given(), type),
                type.answer() || PackFile.names(spec.settings().answer(), type));
    }

    /** Returns whether, in this pack, a type's facts are the same when all their fields are. Two like entries of a problem are two facts. */
    boolean goesByAllFields(Declaration.Type type) {
        return spec.sameness() == PackSpec.Sameness.FIELDS
                && !type.isEnum()
                && !type.fields().isEmpty()
                && !withRoles(type.type()).given()
                && !type.hasAnnotation("key");
    }

    /** Returns the Java classes among some names in pack.yaml. */
    public List<Class<?>> classesAmong(List<String> names) {
        return names.stream()
                .filter(name -> declaredTypes().stream()
                        .noneMatch(type -> !type.fields().isEmpty() && PackFile.names(List.of(name), type)))
                .flatMap(name -> Classes.load(name, classes).stream())
                .toList();
    }

    /** Returns what has the user's classes, and ours. */
    public ClassLoader classes() {
        return classes;
    }

    /** Returns what a later rule must share with this one to take its place. */
    public String identityOf(Rule rule) {
        return spec.semantics().allowsNamesakes() ? rule.name() + "\0" + rule.namespace() : rule.name();
    }

    /** Returns the text that the hash covers: every file, without the rules that are not in force. */
    public List<RuleFile> files() {
        return Stream.concat(
                        models().stream().map(this::effective),
                        Stream.ofNullable(spec.settings().source()))
                .sorted(Comparator.comparing(RuleFile::path))
                .toList();
    }

    /** The rules that are left out leave empty lines, so that no line moves. */
    private RuleFile effective(DrlFile file) {
        TableMap table = file.source().table();
        if (table != null) {
            return new RuleFile(
                    file.source().path(),
                    table.sheet
                            .withRowsOff(outOfForce(file)
                                    .map(rule -> rule.ref().line())
                                    .toList())
                            .toText());
        }
        StringBuilder text = new StringBuilder(file.source().text());
        outOfForce(file)
                .sorted(Comparator.comparingInt(rule -> -rule.span().start()))
                .forEach(rule -> text.replace(
                        rule.span().start(), rule.span().end(), rule.text().replaceAll("[^\n]", "")));
        return new RuleFile(file.source().path(), text.toString());
    }

    public PackSpec spec() {
        return spec;
    }

    /** Returns its files, with all that was written in them. */
    public List<DrlFile> models() {
        return files.values().stream().map(ParsedFile::model).toList();
    }

    Stream<Declaration> inForce(DrlFile file) {
        return file.declarations().stream()
                .filter(each -> !(each instanceof Rule rule) || rule.query() || isInForce(rule));
    }

    Stream<Rule> outOfForce(DrlFile file) {
        return file.rules().stream().filter(rule -> !isInForce(rule));
    }

    @SuppressWarnings("ReferenceEquality") // Each is made once, and a record's equals is slow to start.
    private boolean isInForce(Rule rule) {
        return rule == rules.get(identityOf(rule));
    }

    RuleFile fileOf(Rule rule) {
        return Objects.requireNonNull(files.get(rule.ref().file())).model().source();
    }

    /** Returns whether a name is that of a global, a function, a type or anything else that is in force. */
    boolean declares(String name) {
        return models().stream()
                .flatMap(this::inForce)
                .anyMatch(each -> each.name().equals(name));
    }

    /** Returns the variables that stand anywhere in a rule, or in one that it extends. */
    Set<String> variablesOf(Rule rule) {
        return rule.lineage(rules.values()).stream()
                .flatMap(Rule::variables)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns whether its own code or an {@code auto-focus} may give a group the focus. */
    public boolean givesFocusTo(String group) {
        return rules().stream()
                        .filter(rule -> rule.group()
                                .filter(its -> its.value().equals(group))
                                .isPresent())
                        .anyMatch(rule -> rule.attribute("auto-focus")
                                .filter(flag -> !flag.value().equals("false"))
                                .isPresent())
                || models().stream()
                        .flatMap(DrlFile::code)
                        .flatMap(code -> code.calls().stream())
                        .filter(call -> List.of("setFocus", "getAgendaGroup", "activateRuleFlowGroup")
                                        .contains(call.method())
                                && !call.argument().isEmpty())
                        .anyMatch(call -> !call.argument().startsWith("\"")
                                || call.argument().equals('"' + group + '"'));
    }
}
