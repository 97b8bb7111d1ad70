package dev.ponder.internal.drl;

import dev.ponder.internal.drools.RuleBase;
import dev.ponder.internal.drools.RuleCompiler;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.Name;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Span;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Rewrites a file so that Drools takes it as its author means it. No line moves. */
final class CompilerInput {
    private final List<Span> leftOut;

    /** What to put in place of each stretch, the last first. */
    private final Map<Span, String> edits =
            new TreeMap<>(Comparator.comparingInt(Span::start).reversed());

    private CompilerInput(List<Span> leftOut) {
        this.leftOut = leftOut;
    }

    static RuleCompiler.Source of(DrlFile file, RuleSet source, List<Span> leftOut) {
        CompilerInput input = new CompilerInput(leftOut);
        for (Rule rule : file.all(Rule.class)) {
            input.spellOut(new Name(rule.name(), rule.title()));
            Optional.ofNullable(rule.parent()).ifPresent(input::spellOut);
            input.nameTheEngine(rule, file.source(), source);
            rule.clauses().forEach(clause -> clause.respelt().forEach(edit -> input.replace(edit.span(), edit.text())));
        }
        for (Declaration.Type type : file.all(Declaration.Type.class)) {
            if (!type.isEnum()) {
                input.giveFullName(type, source);
                type.bounds()
                        .forEach(bound -> input.replace(
                                bound,
                                file.source()
                                        .text()
                                        .substring(bound.start(), bound.end())
                                        .replaceAll("[^\n]", " ")));
                if (source.goesByAllFields(type)) {
                    input.markKeys(type, file.source().text());
                }
            }
        }
        StringBuilder text = new StringBuilder(file.source().text());
        leftOut.forEach(span -> span.blank(text));
        input.edits.forEach((span, words) -> text.replace(span.start(), span.end(), words));
        return new RuleCompiler.Source(new RuleFile(file.source().path(), text.toString()), file.namespace());
    }

    private void replace(Span span, String words) {
        if (leftOut.stream().noneMatch(gap -> gap.holds(span))) {
            edits.merge(span, words, String::concat);
        }
    }

    private void spellOut(Name rule) {
        String compiled = RuleBase.compiledName(rule.text());
        if (!compiled.equals(rule.text())) {
            replace(rule.span(), '"' + compiled + '"');
        }
    }

    /** Drools' older compiler lets the mvel dialect call these bare. */
    private void nameTheEngine(Rule rule, RuleFile file, RuleSet source) {
        for (String method : List.of("setFocus", "halt")) {
            if (!source.spec().semantics().closesTraps()
                    && rule.consequence().calls(method)
                    && !source.declares(method)) {
                new MaskedText(file)
                        .all(
                                "(?<![\\w$]|\\.\\s{0,40})" + method + "(?=\\s*\\()",
                                rule.consequence().span())
                        .forEach(call -> replace(new Span(call.start(), call.end()), "drools." + method));
            }
        }
    }

    /** Lets a declared type hide a class, as Java would. Drools pools the imports of a package's files, so all count. */
    private void giveFullName(Declaration.Type type, RuleSet source) {
        List<Declaration.Import> imports = source.models().stream()
                .filter(file -> file.namespace().equals(type.type().namespace()))
                .flatMap(file -> file.all(Declaration.Import.class).stream())
                .toList();
        if (type.title() != null && HiddenClasses.hiddenBy(type, imports).isPresent()) {
            replace(
                    new Span(type.span().start(), type.span().start() + "declare".length()),
                    "import " + type.type().fullName() + "; declare");
            replace(type.title(), type.type().fullName());
        }
    }

    /** Makes facts of a type equal when all their fields are. */
    private void markKeys(Declaration.Type type, String text) {
        type.fields().stream()
                .map(field -> field.end() - (text.charAt(field.end() - 1) == ';' ? 1 : 0))
                .forEach(end -> replace(new Span(end, end), " @key"));
    }
}
