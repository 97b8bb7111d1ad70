package dev.ponder.app.authoring;

import static dev.ponder.internal.text.Words.count;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.RuleRef;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.drl.RuleSet.Replacement;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A pack's rules in force, what they replace, and its types of fact. Nothing is compiled. */
public final class PackListing implements Report {
    static final Comparator<RuleRef> BY_PLACE =
            Comparator.comparing(RuleRef::file).thenComparingInt(RuleRef::line);

    private final LoadedPack pack;
    private final RuleSet source;
    private final List<Rule> rules;
    private final List<FactType> types;

    public PackListing(LoadedPack pack) {
        this.pack = pack;
        this.source = pack.source();
        this.rules = source.rules().stream()
                .sorted(Comparator.comparing((Rule rule) -> !rule.ref().file().startsWith(pack.name() + "/"))
                        .thenComparing(Rule::ref, BY_PLACE))
                .toList();
        PackFile settings = source.spec().settings();
        List<Class<?>> given = source.classesAmong(settings.given());
        List<Class<?>> answer = source.classesAmong(settings.answer());
        Stream<FactType> classes = Stream.concat(given.stream(), answer.stream())
                .distinct()
                .map(type -> new FactType(
                        type.getSimpleName(),
                        type.getPackageName(),
                        "",
                        0,
                        null,
                        FactClass.of(type).fields().stream()
                                .map(field -> new FactType.Property(
                                        field.name(),
                                        field.type().getTypeName().replaceAll("[\\w.]+[.$]", ""),
                                        null,
                                        List.of()))
                                .toList(),
                        given.contains(type),
                        answer.contains(type)));
        this.types = Stream.concat(
                        Stream.concat(source.declaredTypes().stream(), classes),
                        pack.pack().spec().vocabulary().stream()
                                .filter(type -> !type.isEnum())
                                .map(FactType::of))
                .toList();
    }

    /** Returns what became of a rule, as the end of a sentence about it. */
    static String fate(Replacement replaced) {
        Rule by = replaced.by();
        if (by == null) {
            return "is removed: a later " + replaced.rule().ref().file() + " lacks it";
        }
        return (by.isEnabled() ? "is replaced by " : "is turned off at ")
                + by.ref().place();
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add(pack.name() + ": " + count(rules.size(), "rule") + ", "
                + (source.ref().isShipped()
                        ? "as shipped"
                        : count(source.ref().custom().size(), "custom file")) + ", "
                + source.ref().hash());
        int width = Stream.concat(
                        rules.stream().map(rule -> rule.ref().place()),
                        types.stream().map(FactType::place))
                .mapToInt(String::length)
                .max()
                .orElse(1);
        String row = "  %-" + width + "s  %s";
        lines.addAll(List.of("", "Rules"));
        for (Rule rule : rules) {
            lines.add(row.formatted(rule.ref().place(), rule.name() + (rule.isBookkeeping() ? " (bookkeeping)" : "")));
            sentenceOf(rule).ifPresent(sentence -> lines.add(row.formatted("", "  \"" + sentence + "\"")));
        }
        if (!source.replacements().isEmpty()) {
            lines.addAll(List.of("", "No longer in force"));
            source.replacements()
                    .forEach(replaced -> lines.add(row.formatted(
                            replaced.rule().ref().place(),
                            "\"" + replaced.rule().name() + "\" " + fate(replaced))));
        }
        lines.addAll(List.of("", "Facts"));
        types.forEach(type -> lines.add(row.formatted(type.place(), signature(type))));
        return lines;
    }

    private static Optional<String> sentenceOf(Rule rule) {
        return Optional.ofNullable(rule.sentence());
    }

    private static String signature(FactType type) {
        String fields = type.fields().stream()
                .map(field ->
                        field.name() + " : " + field.type() + (field.initial() == null ? "" : " = " + field.initial()))
                .collect(Collectors.joining(", "));
        return type.name()
                + (fields.isEmpty() ? "()" : "( " + fields + " )")
                + (type.parent() == null ? "" : " extends " + type.parent())
                + (type.given() ? " @given" : "")
                + (type.answer() ? " @answer" : "");
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json =
                Json.object().put("pack", pack.name()).put("hash", source.ref().hash());
        json.set("custom", Json.texts(source.ref().custom()));
        json.set("off", Json.texts(source.ref().off()));
        ArrayNode inForce = json.putArray("rules");
        for (Rule rule : rules) {
            inForce.add(((ObjectNode) rule.ref().toJson())
                    .put("sentence", sentenceOf(rule).orElse(null))
                    .put("bookkeeping", rule.isBookkeeping()));
        }
        ArrayNode gone = json.putArray("replaced");
        for (Replacement replaced : source.replacements()) {
            Rule by = replaced.by();
            gone.add(((ObjectNode) replaced.rule().ref().toJson())
                    .put("how", by == null ? "removed" : by.isEnabled() ? "replaced" : "off")
                    .set("by", by == null ? null : by.ref().toJson()));
        }
        json.putArray("facts").addAll(types.stream().map(PackListing::toJson).toList());
        return json;
    }

    private static JsonNode toJson(FactType type) {
        ObjectNode json = Json.object()
                .put("type", type.name())
                .put("place", type.place())
                .put("extends", type.parent())
                .put("given", type.given())
                .put("answer", type.answer());
        ArrayNode fields = json.putArray("fields");
        type.fields()
                .forEach(field -> fields.addObject()
                        .put("name", field.name())
                        .put("type", field.type())
                        .put("default", field.initial()));
        return json;
    }
}
