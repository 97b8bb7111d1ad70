package dev.ponder.rules;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ponder.decision.RuleRef;
import dev.ponder.error.RuleFailureException;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.conf.LanguageLevelOption;

/**
 * A DRL file with what is declared in it.
 *
 * @param namespace its package
 * @param givenTypes the names of the types that it declares {@code @given}
 * @param defaulted the declared fields that have a default, each as {@code Type.field}
 */
record ParsedFile(
        RuleFile file, String namespace, List<RuleDefinition> rules, List<String> givenTypes, List<String> defaulted) {
    /** A DRL string literal is a JSON one, give or take these. */
    private static final JsonFactory STRINGS = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    static ParsedFile parse(RuleFile file) {
        PackageDescr drl = syntaxTree(file);
        return new ParsedFile(
                file,
                drl.getNamespace() == null ? "" : drl.getNamespace(),
                drl.getRules().stream()
                        .filter(RuleDescr::isRule)
                        .map(rule -> define(rule, file))
                        .toList(),
                drl.getTypeDeclarations().stream()
                        .filter(type -> type.getAnnotation("given") != null)
                        .map(type -> type.getTypeName())
                        .toList(),
                drl.getTypeDeclarations().stream()
                        .flatMap(type -> type.getFields().values().stream()
                                .filter(field -> field.getInitExpr() != null)
                                .map(field -> type.getTypeName() + "." + field.getFieldName()))
                        .toList());
    }

    private static PackageDescr syntaxTree(RuleFile file) {
        // The DRL10 parser overlooks a missing "end" and rejects "agenda-group".
        DrlParser parser = new DrlParser(LanguageLevelOption.DRL6);
        PackageDescr drl;
        try {
            drl = parser.parse(false, file.text());
        } catch (DroolsParserException e) {
            throw new RuleFailureException(file.path() + ": this is not DRL: " + e.getMessage(), e);
        }
        if (parser.hasErrors()) {
            DroolsError first = parser.getErrors().get(0);
            boolean placed = first.getLines().length > 0 && first.getLines()[0] > 0;
            // An error at the end of the file has no line, or one past the last.
            long last = file.text().stripTrailing().lines().count();
            long line = placed ? Math.min(first.getLines()[0], last) : last;
            String cause = first.getMessage().replaceFirst("^\\[ERR \\d+] Line -?\\d+:-?\\d+ ", "");
            throw new RuleFailureException(file.path() + ":" + line + ": this is not valid DRL: "
                    + cause.replace("mismatched input", "unexpected").replace("'<eof>'", "end of file")
                    + advice(cause));
        }
        return drl == null ? new PackageDescr() : drl;
    }

    private static String advice(String cause) {
        if (cause.contains("'@' in rule")) {
            return "; expected annotations such as @explain before attributes such as salience";
        }
        return cause.contains("'<eof>' in rule") ? "; expected \"end\"" : "";
    }

    private static RuleDefinition define(RuleDescr rule, RuleFile file) {
        RuleRef ref = new RuleRef(rule.getName(), file.path(), rule.getLine());
        AttributeDescr enabled = rule.getAttributes().get("enabled");
        return new RuleDefinition(
                ref,
                file.text().substring(rule.getStartCharacter(), rule.getEndCharacter()),
                rule.getStartCharacter(),
                rule.getParentName(),
                enabled == null || !enabled.getValue().matches("\\(?\\s*false\\s*\\)?"),
                sentence(rule.getAnnotation("explain"), ref),
                rule.getAnnotation("bookkeeping") != null,
                rule.getAnnotation("citesAllGivens") != null,
                Absence.in(rule.getLhs(), file.text()));
    }

    private static @Nullable Template sentence(@Nullable AnnotationDescr explain, RuleRef rule) {
        if (explain == null) {
            return null;
        }
        String problem = rule.place()
                + ": this rule's @explain is not one string; expected @explain(\"A sentence about {coin}.\")";
        try (JsonParser literal = STRINGS.createParser(String.valueOf(explain.getValue()))) {
            String text = literal.nextToken() == JsonToken.VALUE_STRING ? literal.getText() : null;
            if (text == null || literal.nextToken() != null) {
                throw new RuleFailureException(problem);
            }
            return Template.sentence(text.replaceAll("\\s*\n\\s*", " "));
        } catch (IOException e) {
            throw new RuleFailureException(problem, e);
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
