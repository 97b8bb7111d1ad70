package dev.ponder.internal.drools;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ponder.internal.model.Bound;
import dev.ponder.internal.model.Clause;
import dev.ponder.internal.model.Condition;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.JavaCode;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Name;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Span;
import dev.ponder.internal.model.TableRow;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AbstractClassTypeDeclarationDescr;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.AttributeDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.EnumDeclarationDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.QueryDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.ast.descr.TypeFieldDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.conf.LanguageLevelOption;

/** Has Drools parse a file, and reads its tree into the model. Nothing else sees that tree. */
public final class DrlReader {
    /** A DRL string literal is a JSON one, give or take these. */
    private static final JsonFactory STRINGS = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    private final RuleFile file;
    private final Tokens tokens;
    private final String namespace;
    private final List<Mistake> mistakes = new ArrayList<>();

    /** What came of a file. */
    public sealed interface Result {}

    /** Its mistakes are those that the parser lets pass. */
    public record Parsed(DrlFile model, List<Mistake> mistakes) implements Result {}

    /** The parser's first complaint. The line is 0 if it names none. */
    public record Refused(int line, String error) implements Result {}

    private DrlReader(RuleFile file, @Nullable String namespace) {
        this.file = file;
        this.tokens = new Tokens(file.text());
        this.namespace = namespace == null || namespace.isEmpty() ? DrlFile.NO_PACKAGE : namespace;
    }

    public static Result read(RuleFile file) {
        return CompilerThread.run(List.of(file), () -> parse(file));
    }

    private static Result parse(RuleFile file) {
        // The DRL10 parser overlooks a missing "end" and rejects "agenda-group".
        DrlParser parser = new DrlParser(LanguageLevelOption.DRL6);
        try {
            PackageDescr tree = Objects.requireNonNullElseGet(parser.parse(false, file.text()), PackageDescr::new);
            if (!parser.hasErrors()) {
                return new DrlReader(file, tree.getNamespace()).read(tree);
            }
            DroolsError first = parser.getErrors().get(0);
            return new Refused(first.getLines().length > 0 ? first.getLines()[0] : 0, first.getMessage());
        } catch (StackOverflowError e) {
            return new Refused(0, CompilerThread.TOO_LONG);
        } catch (DroolsParserException e) {
            return new Refused(0, String.valueOf(e.getMessage()));
        }
    }

    private Parsed read(PackageDescr tree) {
        List<Declaration> all = new ArrayList<>();
        for (ImportDescr line : tree.getImports()) {
            int dot = line.getTarget().lastIndexOf('.');
            all.add(new Declaration.Import(
                    line.getTarget().substring(dot + 1),
                    line.getTarget().substring(0, Math.max(0, dot)),
                    statement(line)));
        }
        tree.getGlobals().forEach(global -> all.add(new Declaration.Global(global.getIdentifier(), statement(global))));
        tree.getEnumDeclarations().forEach(type -> all.add(type(type)));
        tree.getTypeDeclarations().forEach(type -> all.add(type(type)));
        tree.getFunctions()
                .forEach(function -> all.add(new Declaration.Function(
                        function.getName(),
                        String.valueOf(function.getReturnType()),
                        spanOf(function),
                        new JavaCodeReader(tokens, Map.of()).read(spanOf(function)))));
        tree.getRules().forEach(rule -> all.add(rule(rule)));
        return new Parsed(new DrlFile(file, namespace, all), mistakes);
    }

    static Span spanOf(BaseDescr descr) {
        return new Span(descr.getStartCharacter(), descr.getEndCharacter());
    }

    private Span statement(BaseDescr descr) {
        int next = tokens.at(descr.getEndCharacter());
        return tokens.is(next, ";") ? tokens.span(tokens.at(descr.getStartCharacter()), next) : spanOf(descr);
    }

    private List<Name> annotationsIn(Span span) {
        return tokens.in(span)
                .filter(i -> tokens.is(i - 1, "@"))
                .mapToObj(tokens::name)
                .toList();
    }

    private Declaration.Type type(AbstractClassTypeDeclarationDescr descr) {
        Span span = tokens.from("declare", spanOf(descr));
        Collection<TypeFieldDescr> fields = descr.getFields().values();
        FactType type = new FactType(
                descr.getTypeName(),
                namespace,
                file.path(),
                file.lineAt(descr.getStartCharacter()),
                descr.getSuperTypeName(),
                fields.stream().map(this::field).toList(),
                descr.getAnnotation("given") != null,
                descr.getAnnotation("answer") != null);
        int title = tokens.in(span)
                .filter(i -> tokens.is(i, type.name()))
                .findFirst()
                .orElse(-1);
        Span simpleName = tokens.is(title - 1, "declare", "enum") ? tokens.span(title, title) : null;
        List<Span> spans = fields.stream()
                .map(field -> tokens.from(field.getFieldName(), spanOf(field)))
                .toList();
        List<Name> labels = tokens.in(span)
                .filter(i -> tokens.is(i + 1, ":") && !tokens.is(i - 1, "?", "."))
                .mapToObj(tokens::name)
                .filter(label -> descr.getFields().containsKey(label.text()))
                .toList();
        boolean isEnum = descr instanceof EnumDeclarationDescr;
        return new Declaration.Type(
                type,
                isEnum,
                span,
                simpleName,
                annotationsIn(span),
                spans,
                labels,
                boundsIn(span).map(at -> tokens.span(at - 1, endOfBound(at))).toList());
    }

    private FactType.Property field(TypeFieldDescr field) {
        int first = tokens.at(field.getStartCharacter());
        int last = tokens.in(spanOf(field))
                .takeWhile(i -> !tokens.is(i, "=", "@", ";"))
                .max()
                .orElse(first);
        Span type = tokens.span(first, last);
        return new FactType.Property(
                field.getFieldName(),
                file.text().substring(type.start(), type.end()),
                field.getInitExpr(),
                boundsIn(spanOf(field)).map(this::bound).toList());
    }

    private Stream<Integer> boundsIn(Span span) {
        return tokens.in(span)
                .filter(i -> tokens.is(i - 1, "@") && Bound.NAMES.contains(tokens.word(i)))
                .boxed();
    }

    private int endOfBound(int name) {
        return tokens.is(name + 1, "(") ? tokens.partnerOf(name + 1) : name;
    }

    private Bound bound(int name) {
        List<String> values = new ArrayList<>(List.of(""));
        for (int i = name + 2; i < endOfBound(name); i++) {
            if (tokens.is(i, ",")) {
                values.add("");
            } else if (!tokens.is(i, "{", "}", "[", "]")) {
                values.set(values.size() - 1, values.get(values.size() - 1) + tokens.word(i));
            }
        }
        return new Bound(tokens.word(name), values);
    }

    private Rule rule(RuleDescr descr) {
        Span span = spanOf(descr);
        int title = tokens.at(span.start()) + 1;
        int end = tokens.at(span.end()) - 1;
        boolean hasParameters =
                descr instanceof QueryDescr query && (query.getParameters().length > 0 || tokens.is(title + 2, ")"));
        int beforeClauses =
                hasParameters ? tokens.partnerOf(title + 1) : descr.isQuery() ? title : keyword("when", title + 1, end);
        List<Clause> clauses = new ClauseReader(tokens).read(descr.getLhs().getDescrs(), beforeClauses + 1);
        int after = clauses.stream()
                .mapToInt(clause -> tokens.at(clause.span().end()))
                .max()
                .orElse(title + 1);
        int then = keyword("then", after, end);
        Map<String, String> types = new HashMap<>();
        clauses.stream()
                .flatMap(clause -> clause.conditions().stream())
                .flatMap(Condition::walk)
                .forEach(condition -> {
                    if (condition instanceof Condition.Pattern pattern && pattern.variable() != null) {
                        types.merge(
                                pattern.variable(),
                                pattern.type(),
                                (one, other) -> one.equals(other) ? one : JavaCode.UNKNOWN);
                    }
                });
        int last = tokens.span(end, end).start();
        TableRow row = file.rowAt(descr.getLine());
        return new Rule(
                file.refTo(descr.getName(), descr.getLine()),
                namespace,
                descr.isQuery(),
                span,
                file.text().substring(span.start(), span.end()),
                tokens.span(title, title),
                descr.getParentName() == null
                        ? null
                        : new Name(descr.getParentName(), tokens.span(title + 2, title + 2)),
                annotationsIn(span),
                row == null || descr.hasAnnotation("explain") ? sentence(descr) : row.sentence(),
                descr.getAttributes().values().stream().map(this::attribute).toList(),
                descr instanceof QueryDescr query ? List.of(query.getParameters()) : List.of(),
                clauses,
                new JavaCodeReader(tokens, types)
                        .read(new Span(Math.min(tokens.span(then, then).end(), last), last)),
                row);
    }

    /** Finds a word that is in no brackets, or else returns the end. */
    private int keyword(String word, int first, int end) {
        int position = first;
        while (position < end && !tokens.is(position, word)) {
            position = 1 + (tokens.nesting(position) > 0 ? tokens.partnerOf(position) : position);
        }
        return Math.min(position, end);
    }

    private Rule.Attribute attribute(AttributeDescr attribute) {
        String firstWord = attribute.getName().split("-", -1)[0];
        return new Rule.Attribute(
                attribute.getName(), String.valueOf(attribute.getValue()), tokens.from(firstWord, spanOf(attribute)));
    }

    private @Nullable String sentence(RuleDescr rule) {
        AnnotationDescr explain = rule.getAnnotation("explain");
        if (explain == null || rule.isQuery()) {
            return null;
        }
        Optional<String> text = string(String.valueOf(explain.getValue()));
        if (text.isEmpty()) {
            mistakes.add(file.mistakeAt(
                    file.text().indexOf("explain", rule.getStartCharacter()),
                    "this @explain is not one string; expected @explain(\"A sentence about {coin}.\")"));
        }
        return text.map(words -> words.replaceAll("\\s*\n\\s*", " ")).orElse(null);
    }

    private static Optional<String> string(String literal) {
        try (JsonParser parser = STRINGS.createParser(literal)) {
            String text = parser.nextToken() == JsonToken.VALUE_STRING ? parser.getText() : null;
            return parser.nextToken() == null ? Optional.ofNullable(text) : Optional.empty();
        } catch (IOException notOneString) {
            return Optional.empty();
        }
    }
}
