package dev.ponder.app.importer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.drl.Compilation;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Blanks;
import dev.ponder.internal.model.Classes;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.order.Write;
import dev.ponder.internal.text.Words;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.reflect.TypeUtils;

/** Drafts a {@code pack.yaml} from what the rules match, insert and change. It stands in for the program that used to run them. */
final class PackDraft {
    private final RuleSet source;
    private final RuleBase base;
    private final List<Footprint> rules;
    private final List<String> lines = new ArrayList<>();

    /** What the user should look at, because only that program knew it. */
    final List<String> doubts = new ArrayList<>();

    private final List<Class<?>> given;
    private final Map<String, PackFile.Supply> globals = new TreeMap<>();

    /** The turns are the groups that the project's Java gives the focus. */
    PackDraft(RuleSet source, boolean equality, List<String> turns) {
        Compilation.Compiled compiled = Compilation.unchecked(source);
        this.source = source;
        this.base = compiled.base();
        this.rules = compiled.footprints().stream()
                .filter(rule -> !rule.isShipped())
                .sorted(Comparator.comparing(
                                (Footprint rule) -> rule.rule().ref().file())
                        .thenComparingInt(rule -> rule.rule().ref().line()))
                .toList();
        List<Class<?>> matched = rules.stream()
                .flatMap(rule -> rule.readings().stream())
                .<Class<?>>map(Reading::type)
                .filter(PackDraft::isNameable)
                .distinct()
                .toList();
        this.given = matched.stream().filter(type -> !isConcluded(type)).toList();
        source.models().stream()
                .flatMap(file -> file.all(Declaration.Global.class).stream())
                .forEach(global -> globals.computeIfAbsent(global.name(), this::supplyOf));
        List<Class<?>> answer = rules.stream()
                .flatMap(PackDraft::changedBy)
                .filter(PackDraft::isNameable)
                .distinct()
                .toList();

        lines.addAll(List.of(
                "# Drafted by rules import from what the rules match, insert and change.", "semantics: drools"));
        if (equality) {
            lines.add("equality: true");
        }
        list("given", given.stream().map(this::nameOf).toList());
        List<String> concluded = matched.stream()
                .filter(type -> !given.contains(type))
                .map(this::nameOf)
                .toList();
        if (!concluded.isEmpty()) {
            lines.add("# The rules conclude these themselves. Add any that a problem brings too: "
                    + String.join(", ", concluded));
        }
        boolean silent = answer.isEmpty() && !globals.containsValue(PackFile.Supply.RESULT);
        list(
                "answer",
                (silent ? matched.isEmpty() ? List.<Class<?>>of(Object.class) : matched : answer)
                        .stream().map(this::nameOf).toList());
        if (silent) {
            doubts.add(
                    "The rules change nothing that can be seen, so the answer is the facts as they came. What they print goes to standard error.");
        }
        if (!globals.isEmpty()) {
            lines.add("globals:");
        }
        globals.forEach((name, supply) ->
                lines.add("  " + scalar(name) + ": " + supply.name().toLowerCase(Locale.ROOT)));
        focus(turns);
        if (rules.stream()
                .collect(Collectors.groupingBy(
                        rule -> rule.compiled().group(),
                        Collectors.mapping(rule -> rule.rule().ref().file(), Collectors.toSet())))
                .values()
                .stream()
                .anyMatch(files -> files.size() > 1)) {
            doubts.add(
                    "Rules of equal salience in several files go by the files' paths. Drools goes by a hash of their names, so give a salience where their order matters.");
        }
        rules.stream()
                .flatMap(rule -> rule.readings().stream())
                .map(Reading::entryPoint)
                .filter(name -> !name.isEmpty())
                .distinct()
                .forEach(name -> doubts.add("A problem's facts do not go into the entry point " + Words.quote(name)
                        + ", so rules that read it see none."));
    }

    String text() {
        return String.join("\n", lines) + "\n";
    }

    private static boolean isNameable(Class<?> type) {
        return type != Object.class
                && !Collection.class.isAssignableFrom(type)
                && !Map.class.isAssignableFrom(type)
                && !type.isArray()
                && !type.getName().matches(Classes.OF_DROOLS + ".*");
    }

    /** A type that only comes of others like it, as the terms of a series do, must begin with the problem. */
    private boolean isConcluded(Class<?> type) {
        return rules.stream()
                .anyMatch(rule -> rule.writes().stream().anyMatch(write -> write.inserts() && write.type() == type)
                        && rule.readings().stream()
                                .noneMatch(reading -> reading.type() == type && reading.use() == Reading.Use.PRESENT));
    }

    private static Stream<Class<?>> changedBy(Footprint rule) {
        return Stream.concat(
                rule.writes().stream()
                        .filter(write -> write.effect().kind() != Effect.Kind.BARE_SETTER)
                        .map(Write::type),
                new TreeMap<>(rule.compiled().facts())
                        .entrySet().stream()
                                .filter(fact -> actsOn(rule.rule(), fact.getKey()))
                                .map(Map.Entry::getValue));
    }

    /** A statement that begins with a variable is there to do something to it. */
    private static boolean actsOn(Rule rule, String variable) {
        return Pattern.compile("(^|[;{}\n)]|\\bthen|\\belse)\\s*" + Pattern.quote(variable) + "\\s*[.\\[]")
                .matcher(rule.text(rule.consequence().span()))
                .find();
    }

    private PackFile.Supply supplyOf(String name) {
        Type type = Objects.requireNonNull(base.globals().get(name));
        Class<?> raw = TypeUtils.getRawType(type, Object.class);
        if (Blanks.canMake(PackFile.Supply.LOG, type)) {
            return PackFile.Supply.LOG;
        }
        boolean holds = Collection.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw);
        boolean changed = rules.stream().anyMatch(rule -> actsOn(rule.rule(), name));
        Pattern use = Pattern.compile("(?<![\\w$.\"])" + Pattern.quote(name) + "(?![\\w$\"])");
        boolean read =
                rules.stream().anyMatch(rule -> use.matcher(rule.rule().text()).find());
        if (!holds
                && !FactClass.isPlatform(raw)
                && (raw.isInterface() || FactClass.of(raw).fields().isEmpty())) {
            doubts.add("The global " + name + " is a " + raw.getSimpleName() + ", which looks like a service. "
                    + (raw.isInterface()
                            ? "A problem can bring only data, so it must name a class that is one, as {\"type\": \"...\"}."
                            : "Each decision gets a new one, and what it does is not in the proof."));
            return Blanks.canMake(PackFile.Supply.RESULT, type) ? PackFile.Supply.RESULT : PackFile.Supply.GIVEN;
        }
        return Blanks.canMake(PackFile.Supply.RESULT, type) && (changed || !read)
                ? PackFile.Supply.RESULT
                : PackFile.Supply.GIVEN;
    }

    private void focus(List<String> turns) {
        List<String> groups = rules.stream()
                .map(rule -> rule.compiled().group())
                .distinct()
                .filter(group -> !group.equals("MAIN") && (turns.contains(group) || !source.givesFocusTo(group)))
                .sorted(Comparator.comparing((String group) -> !turns.contains(group))
                        .thenComparing(turns::indexOf))
                .toList();
        list("focus", groups);
        if (!groups.isEmpty()) {
            doubts.add(
                    "The groups under focus run in that order, and then the rest. "
                            + (turns.containsAll(groups)
                                    ? "It is read from the project's Java, which may not always give all of them the focus."
                                    : "It is a guess, from the order of the files: take out or move any that your program ran otherwise."));
        }
    }

    private void list(String key, List<String> names) {
        if (!names.isEmpty()) {
            lines.add(key + ":");
            names.forEach(name -> lines.add("  - " + scalar(name)));
        }
    }

    private static String scalar(String text) {
        return text.matches("(?U)\\p{Alpha}[\\w.$-]*") && !text.matches("(?i)true|false|null")
                ? text
                : TextNode.valueOf(text).toString();
    }

    private String nameOf(Class<?> type) {
        List<FactType> namesakes = source.declaredTypes().stream()
                .filter(each -> each.name().equals(type.getSimpleName()))
                .toList();
        boolean declared = namesakes.size() == 1
                && namesakes.get(0).fullName().equals(type.getName())
                && !namesakes.get(0).fields().isEmpty();
        return declared ? type.getSimpleName() : Objects.requireNonNullElse(type.getCanonicalName(), type.getName());
    }

    /** Returns the shape of a problem: one fact of each type, and the globals that it must bring. */
    JsonNode sampleProblem() {
        ObjectNode problem = Json.object();
        ArrayNode facts = problem.putArray("facts");
        given.forEach(type -> facts.addObject().put("type", type.getSimpleName()));
        globals.forEach((name, supply) -> {
            if (supply == PackFile.Supply.GIVEN) {
                problem.withObjectProperty("globals").put(name, "...");
            }
        });
        return problem;
    }
}
