package dev.ponder.rules;

import dev.ponder.rules.Code.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;

/**
 * Something in a file that can be left out of a compilation: a rule, a declaration, a function, a query, a global or an
 * import.
 *
 * @param name what other parts call it by
 * @param parent the name of the rule that it extends
 * @param pieces what it is made of, in an order such that any first few make sense without the rest
 */
record Part(Code code, Kind kind, String name, @Nullable String parent, Span span, List<Piece> pieces) {
    /** Finds a variable that a condition binds, as its first group, or that Java declares, as its second. */
    static final String VARIABLE =
            "([\\w$]+)\\s*:|\\b(?:\\p{Lu}[\\w<>\\[\\]]*|int|long|boolean|double|var)\\h+([\\w$]+)\\s*[=;,)]";

    enum Kind {
        IMPORT,
        TYPE,
        GLOBAL,
        FUNCTION,
        QUERY,
        RULE
    }

    /** A field, an attribute, a condition, a statement, or a whole consequence. */
    record Piece(Span span, boolean condition) {}

    static List<Part> of(Syntax syntax) {
        Code code = new Code(syntax.file());
        PackageDescr tree = syntax.tree();
        List<Part> parts = new ArrayList<>();
        tree.getImports()
                .forEach(line ->
                        parts.add(plain(code, Kind.IMPORT, line.getTarget().replaceAll(".*\\.", ""), line)));
        tree.getGlobals().forEach(global -> parts.add(plain(code, Kind.GLOBAL, global.getIdentifier(), global)));
        tree.getEnumDeclarations()
                .forEach(type -> parts.add(
                        new Part(code, Kind.TYPE, type.getTypeName(), null, from("declare", type, code), List.of())));
        for (var type : tree.getTypeDeclarations()) {
            List<Piece> fields = type.getFields().values().stream()
                    .map(field -> new Piece(from(field.getFieldName(), field, code), false))
                    .toList();
            parts.add(new Part(code, Kind.TYPE, type.getTypeName(), null, from("declare", type, code), fields));
        }
        for (var function : tree.getFunctions()) {
            Span span = spanOf(function);
            parts.add(new Part(code, Kind.FUNCTION, function.getName(), null, span, statements(code, span)));
        }
        tree.getRules().forEach(rule -> parts.add(of(rule, code)));
        return parts;
    }

    private static Part plain(Code code, Kind kind, String name, BaseDescr descr) {
        Span span = spanOf(descr);
        int end = code.first("\\G\\s*;", new Span(span.end(), code.whole().end()))
                .map(MatchResult::end)
                .orElse(span.end());
        return new Part(code, kind, name, null, new Span(span.start(), end), List.of());
    }

    private static Part of(RuleDescr rule, Code code) {
        Span span = spanOf(rule);
        List<Piece> pieces = new ArrayList<>();
        int conditionsEnd = code.word("when", span)
                .map(MatchResult::end)
                .orElse(rule.getLhs().getDescrs().isEmpty() ? span.start() : -1);
        for (BaseDescr condition : rule.getLhs().getDescrs()) {
            int start = conditionsEnd < 0 ? Math.max(span.start(), condition.getStartCharacter()) : conditionsEnd;
            // The parser leaves out the brackets around a group of conditions.
            int end = code.first("\\G[\\s)]*", new Span(Math.max(start, condition.getEndCharacter()), span.end()))
                    .orElseThrow()
                    .end();
            if (code.slipIn(new Span(start, end)).isEmpty()) {
                pieces.add(new Piece(new Span(start, end), true));
                conditionsEnd = end;
            }
        }
        code.word("then", new Span(Math.max(span.start(), conditionsEnd), span.end()))
                .ifPresent(then -> {
                    Span consequence = new Span(then.end(), span.end() - "end".length());
                    pieces.add(new Piece(consequence, false));
                    pieces.addAll(statements(code, consequence));
                });
        // Attributes come last, because they may use any condition's variables.
        rule.getAttributes().values().stream()
                .map(attribute -> from(attribute.getName(), attribute, code))
                .filter(span::holds)
                .forEach(attribute -> pieces.add(new Piece(attribute, false)));
        return new Part(
                code, rule.isRule() ? Kind.RULE : Kind.QUERY, rule.getName(), rule.getParentName(), span, pieces);
    }

    /** Returns the Java statements that end with a semicolon, however deep in braces. */
    private static List<Piece> statements(Code code, Span java) {
        List<Piece> statements = new ArrayList<>();
        int start = java.start();
        for (int i = java.start(); i < java.end(); i++) {
            if (code.at(i) == '(') {
                i = code.partnerOf(i);
            } else if ("{};".indexOf(code.at(i)) >= 0) {
                if (code.at(i) == ';') {
                    statements.add(new Piece(code.trim(new Span(start, i + 1)), false));
                }
                start = i + 1;
            }
        }
        return statements;
    }

    /** The parser takes some things to begin only after their first word. */
    private static Span from(String word, BaseDescr descr, Code code) {
        Span span = spanOf(descr);
        return new Span(code.of(code.whole()).lastIndexOf(word, span.start()), span.end());
    }

    private static Span spanOf(BaseDescr descr) {
        return new Span(descr.getStartCharacter(), descr.getEndCharacter());
    }

    /** Returns the names of the variables that stand anywhere in this part, or in a rule that it extends. */
    Set<String> variables(List<Part> all) {
        Set<String> names = new TreeSet<>();
        Set<Part> seen = new HashSet<>();
        for (Part part = this; part != null && seen.add(part); ) {
            part.code.all(VARIABLE, part.span).forEach(bound -> names.add(bound.group(bound.group(1) == null ? 2 : 1)));
            // A query's arguments bind by position.
            part.code.all("(\\$\\w+)(?=[\\w$\\s,]*;\\s*\\))", part.span).forEach(bound -> names.add(bound.group(1)));
            String above = part.parent;
            part = all.stream()
                    .filter(other -> other.kind == Kind.RULE && other.name.equals(above))
                    .findFirst()
                    .orElse(null);
        }
        return names;
    }

    /** Returns whether this part cannot be compiled without the other. */
    boolean needs(Part other) {
        if (other.kind == Kind.RULE) {
            return other.name.equals(parent);
        }
        if (other.kind == Kind.IMPORT) {
            // Drools pools the imports of all the files of a package, so they count wherever they stand.
            return kind != Kind.IMPORT && (other.name.equals("*") || mentions(other.name));
        }
        return mentions(other.name);
    }

    private boolean mentions(String word) {
        return code.word(word, span).isPresent();
    }
}
