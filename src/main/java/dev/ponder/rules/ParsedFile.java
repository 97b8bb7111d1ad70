package dev.ponder.rules;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ponder.decision.RuleRef;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;

/**
 * A DRL file with the rules and types that are declared in it.
 *
 * @param worthCompiling false if it has a mistake that would make Drools complain of sound rules too
 */
record ParsedFile(RuleFile file, List<RuleDefinition> rules, List<FactKind> types, boolean worthCompiling) {
    /** A DRL string literal is a JSON one, give or take these. */
    private static final JsonFactory STRINGS = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    /** What has a mistake in it is reported and left out. */
    static ParsedFile parse(RuleFile written, Consumer<Mistake> mistakes) {
        Syntax syntax = Syntax.of(written, mistakes);
        RuleFile file = syntax.file();
        PackageDescr drl = syntax.tree();
        String namespace =
                drl.getNamespace() == null || drl.getNamespace().isEmpty() ? "defaultpkg" : drl.getNamespace();
        List<Mistake> others = new ArrayList<>();
        List<RuleDefinition> rules = drl.getRules().stream()
                .filter(RuleDescr::isRule)
                .map(rule -> define(rule, file, others::add))
                .toList();
        drl.getRules().forEach(rule -> Complexity.tooManyBranchesIn(rule, file).ifPresent(others::add));
        OwnNames.refuseReserved(file, others::add);
        List<FactKind> types = drl.getTypeDeclarations().stream()
                .map(type -> FactKind.of(type, namespace, file))
                .toList();
        Map<String, FactKind> byName = new HashMap<>();
        for (FactKind type : types) {
            FactKind twin = type.fields().isEmpty() ? null : byName.putIfAbsent(type.name(), type);
            if (twin != null) {
                others.add(file.mistake(type.line(), type.clashWith(twin)));
            }
        }
        others.forEach(mistakes);
        return new ParsedFile(file, rules, types, syntax.lostOnlyRules() && others.isEmpty());
    }

    private static RuleDefinition define(RuleDescr rule, RuleFile file, Consumer<Mistake> mistakes) {
        AttributeDescr enabled = rule.getAttributes().get("enabled");
        return new RuleDefinition(
                new RuleRef(rule.getName(), file.path(), rule.getLine()),
                file.text().substring(rule.getStartCharacter(), rule.getEndCharacter()),
                rule.getStartCharacter(),
                rule.getParentName(),
                enabled == null || !enabled.getValue().matches("\\(?\\s*false\\s*\\)?"),
                sentence(rule, file, mistakes),
                rule.getAnnotation("bookkeeping") != null,
                rule.getAnnotation("citesAllGivens") != null,
                Absence.in(rule.getLhs(), file.text()));
    }

    private static @Nullable Template sentence(RuleDescr rule, RuleFile file, Consumer<Mistake> mistakes) {
        AnnotationDescr explain = rule.getAnnotation("explain");
        if (explain == null) {
            return null;
        }
        Optional<String> text = string(String.valueOf(explain.getValue()));
        if (text.isEmpty()) {
            mistakes.accept(file.mistake(
                    file.lineAt(file.text().indexOf("explain", rule.getStartCharacter())),
                    "this @explain is not one string; expected @explain(\"A sentence about {coin}.\")"));
        }
        return text.map(words -> Template.sentence(words.replaceAll("\\s*\n\\s*", " ")))
                .orElse(null);
    }

    private static Optional<String> string(String literal) {
        try (JsonParser parser = STRINGS.createParser(literal)) {
            String text = parser.nextToken() == JsonToken.VALUE_STRING ? parser.getText() : null;
            return parser.nextToken() == null ? Optional.ofNullable(text) : Optional.empty();
        } catch (IOException notOneString) {
            return Optional.empty();
        }
    }

    /** Returns the file with only the chosen rules in it. The others leave empty lines, so that no line moves. */
    RuleFile keeping(Predicate<RuleDefinition> chosen) {
        StringBuilder text = new StringBuilder();
        int end = 0;
        for (RuleDefinition rule : rules) {
            if (!chosen.test(rule)) {
                text.append(file.text(), end, rule.start()).append(rule.text().replaceAll("[^\n]", ""));
                end = rule.start() + rule.text().length();
            }
        }
        return new RuleFile(file.path(), text + file.text().substring(end));
    }
}
