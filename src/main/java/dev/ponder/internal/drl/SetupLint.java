package dev.ponder.internal.drl;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.drools.CompiledRule;
import dev.ponder.internal.drools.Phase;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.model.Blanks;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.SubjectField;
import dev.ponder.internal.text.Spelling;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what the rules need and a run could not give them, and what pack.yaml names and the rules do not have. */
record SetupLint(RuleSet source, RuleBase base, Consumer<Mistake> mistakes) {
    private static final List<String> TIMED = List.of("timer", "duration", "calendars");

    void check() {
        PackFile settings = source.spec().settings();
        for (DrlFile file : source.models()) {
            file.all(Declaration.Global.class).forEach(global -> unsupplied(file.source(), global));
        }
        source.customRules().forEach(this::timed);
        types("given", settings.given());
        types("answer", settings.answer());
        settings.globals().forEach(this::global);
        Optional.ofNullable(settings.subject()).ifPresent(this::subject);
        Set<String> groups = source.customRules().stream()
                .flatMap(rule -> base.compiled(rule).stream())
                .map(CompiledRule::group)
                .filter(group ->
                        !settings.semantics().hasPhases() || Phase.named(group).isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        for (int i = 0; i < settings.focus().size() && isWhole(); i++) {
            String group = settings.focus().get(i);
            if (!groups.contains(group)) {
                mistakes.accept(settings.mistake(
                        "/focus/" + i,
                        "no rule is in a group " + quote(group) + " that can take the focus; "
                                + (groups.isEmpty() ? "expected no focus" : Spelling.hint(group, groups))));
            }
        }
    }

    /** After a compile error, some rules and what they declare are left out. */
    private boolean isWhole() {
        return source.rules().stream().allMatch(rule -> base.compiled(rule).isPresent());
    }

    private void unsupplied(RuleFile file, Declaration.Global global) {
        boolean ours = source.spec().supplied().contains(global.name());
        // One whose type is unknown has that mistake already.
        if (!ours
                && base.globals().containsKey(global.name())
                && !source.spec().settings().globals().containsKey(global.name())) {
            mistakes.accept(file.mistakeAt(
                    global.span().start(),
                    "nothing supplies the global " + quote(global.name()) + ", so it would be null; expected "
                            + (source.spec().own()
                                    ? "globals: {" + global.name() + ": given} in "
                                            + source.spec().name() + "/pack.yaml, or result or log in place of given"
                                    : "a type that is declared @given in its place")));
        }
    }

    private void timed(Rule rule) {
        RuleFile file = source.fileOf(rule);
        String instead =
                " needs a session that lives on, and a decision is made at one moment; expected a condition on dates, or date-effective with asOf";
        TIMED.stream()
                .flatMap(name -> rule.attribute(name).stream())
                .forEach(attribute -> mistakes.accept(file.mistakeAt(
                        attribute.span().start(),
                        "the " + attribute.name() + " of the rule " + quote(rule.name()) + instead)));
        if (rule.text().contains("window")) {
            new MaskedText(file)
                    .first("\\bover\\s+window\\s*:", rule.span())
                    .ifPresent(window -> mistakes.accept(file.mistakeAt(
                            window.start(), "the sliding window of the rule " + quote(rule.name()) + instead)));
        }
    }

    private void types(String list, List<String> names) {
        List<String> declared =
                source.declaredTypes().stream().map(FactType::name).toList();
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            if (source.declaredTypes().stream().noneMatch(type -> PackFile.names(List.of(name), type))
                    && source.classesAmong(List.of(name)).isEmpty()) {
                String hint = TypeScope.of(source)
                        .javaClass(name)
                        .map(Class::getCanonicalName)
                        .or(() -> Spelling.nearest(name, declared))
                        .map(near -> "did you mean " + quote(near) + "?")
                        .orElse(
                                "expected a declared type, or the full name of a class in a jar or folder after --classes");
                mistakes.accept(source.spec()
                        .settings()
                        .mistake("/" + list + "/" + i, "there is no type " + quote(name) + "; " + hint));
            }
        }
    }

    private void global(String name, PackFile.Supply supply) {
        List<String> declared = source.models().stream()
                .flatMap(file -> file.all(Declaration.Global.class).stream())
                .map(Declaration::name)
                .toList();
        Type type = base.globals().get(name);
        String cause = null;
        if (!declared.contains(name)) {
            cause = "no rule file declares a global " + quote(name) + "; "
                    + (declared.isEmpty() ? "expected none here" : Spelling.hint(name, declared));
        } else if (type != null && supply != PackFile.Supply.GIVEN && !Blanks.canMake(supply, type)) {
            cause = "the global " + quote(name) + " is a " + type.getTypeName() + "; expected "
                    + (supply == PackFile.Supply.LOG
                            ? "a Logger of SLF4J or java.util.logging"
                            : "a list, a set, a map, or a class with a constructor that takes nothing")
                    + ", or else given";
        }
        if (cause != null) {
            mistakes.accept(source.spec().settings().mistake("/globals/" + name, cause));
        }
    }

    /** A subject that no problem has would leave its decisions unfound, and unerased. */
    private void subject(SubjectField subject) {
        PackFile settings = source.spec().settings();
        Optional<Class<?>> type = Stream.concat(
                        base
                                .classesOf(source.declaredTypes().stream()
                                        .filter(FactType::given)
                                        .toList())
                                .values()
                                .stream(),
                        source.classesAmong(settings.given()).stream())
                .filter(subject::names)
                .findFirst();
        for (String name : subject.path()) {
            type = type.flatMap(owner -> FactClass.of(owner).field(name)).map(FactClass.Property::rawType);
        }
        if (type.filter(field -> field.isEnum()
                                || (FactClass.isPlatform(field)
                                        && !Iterable.class.isAssignableFrom(field)
                                        && !Map.class.isAssignableFrom(field)))
                        .isEmpty()
                && isWhole()) {
            mistakes.accept(settings.mistake(
                    "/subject",
                    "no problem brings a text or a number at " + subject.type() + "." + String.join(".", subject.path())
                            + "; expected a given type and its field"));
        }
    }
}
