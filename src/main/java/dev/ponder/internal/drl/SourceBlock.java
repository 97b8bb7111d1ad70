package dev.ponder.internal.drl;

import dev.ponder.internal.model.Clause;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.Span;
import java.util.List;
import java.util.stream.Stream;

/** A declaration that is in force, as something that can be left out of a compilation, whole or piece by piece. */
record SourceBlock(MaskedText code, Declaration declaration) {
    static List<SourceBlock> allIn(RuleSet source) {
        return source.models().stream()
                .flatMap(file -> {
                    MaskedText code = new MaskedText(file.source());
                    return source.inForce(file).map(declaration -> new SourceBlock(code, declaration));
                })
                .toList();
    }

    Span span() {
        return declaration.span();
    }

    boolean isIn(DrlFile file) {
        return code.file().path().equals(file.source().path());
    }

    /** Returns what it is made of, in an order such that any first few pieces make sense without the rest. */
    List<Span> pieces() {
        if (!(declaration instanceof Rule rule)) {
            return declaration instanceof Declaration.Type type && !type.isEnum()
                    ? type.fields()
                    : declaration instanceof Declaration.Function function
                            ? function.code().statements()
                            : List.of();
        }
        // Attributes come last, because they may use any condition's variables.
        return Stream.of(
                        rule.clauses().stream().map(Clause::span),
                        Stream.of(rule.consequence().span()),
                        rule.consequence().statements().stream(),
                        rule.attributes().stream().map(Rule.Attribute::span).filter(rule.span()::holds))
                .flatMap(spans -> spans)
                .toList();
    }

    /** Returns the variables that a piece of it binds or declares. */
    Stream<String> variablesIn(Span piece) {
        return declaration instanceof Rule rule
                ? rule.variables()
                        .filter(name -> code.word(name, span())
                                .filter(first -> piece.holds(new Span(first.start(), first.end())))
                                .isPresent())
                : Stream.empty();
    }

    /** Returns whether it cannot be compiled without the other. */
    boolean needs(SourceBlock other) {
        String name = other.declaration.name();
        if (other.declaration instanceof Rule above && !above.query()) {
            return declaration instanceof Rule rule
                    && rule.parent() != null
                    && rule.parent().text().equals(name);
        }
        if (other.declaration instanceof Declaration.Import) {
            // Drools pools the imports of all the files of a package, so they count wherever they stand.
            return !(declaration instanceof Declaration.Import)
                    && (name.equals("*") || code.word(name, span()).isPresent());
        }
        return code.word(name, span()).isPresent();
    }
}
