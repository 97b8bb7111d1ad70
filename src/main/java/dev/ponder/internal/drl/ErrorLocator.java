package dev.ponder.internal.drl;

import dev.ponder.internal.drools.RuleCache;
import dev.ponder.internal.drools.RuleCompiler;
import dev.ponder.internal.drools.remedies.Refusal;
import dev.ponder.internal.model.Condition;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/**
 * Finds the places of compile errors. Drools reports most at line -1 or in generated code, and often only the first. So
 * this compiles less and less of the rules: first to find each part at fault, and then the piece of it whose removal
 * makes the error go away.
 */
final class ErrorLocator {
    private final RuleSet source;
    private final List<SourceBlock> parts;

    private final Consumer<Mistake> mistakes;
    private final Map<SourceBlock, List<SourceBlock>> needs = new HashMap<>();
    private final Set<SourceBlock> faulty = new HashSet<>();
    private final Set<Mistake> reported = new HashSet<>();

    ErrorLocator(RuleSet source, Consumer<Mistake> mistakes) {
        this.source = source;
        this.parts = SourceBlock.allIn(source);

        this.mistakes = mistakes;
    }

    /** Reports every mistake that is not the consequence of another. There is always at least one. */
    void report(String wholeError) {
        List<SourceBlock> suspects = new ArrayList<>();
        custom().forEach(part -> addAfterItsNeeds(part, new HashSet<>(), suspects));
        search(suspects);
        if (reported.isEmpty()) {
            // Each custom part is sound, but may have taken away or hidden something that a shipped one needs.
            search(parts);
        }
        if (reported.isEmpty()) {
            SourceBlock part = suspects.isEmpty() ? parts.get(0) : suspects.get(suspects.size() - 1);
            report(part.code().mistake(part.span().start(), "the rules do not compile together: " + wholeError));
        }
    }

    private List<SourceBlock> custom() {
        return parts.stream()
                .filter(part ->
                        source.ref().custom().contains(part.code().file().path()))
                .toList();
    }

    private void addAfterItsNeeds(SourceBlock part, Set<SourceBlock> under, List<SourceBlock> ordered) {
        if (!ordered.contains(part) && under.add(part)) {
            needs.computeIfAbsent(
                            part, any -> parts.stream().filter(part::needs).toList())
                    .forEach(need -> addAfterItsNeeds(need, under, ordered));
            ordered.add(part);
        }
    }

    private Set<SourceBlock> withNeeds(List<SourceBlock> chosen) {
        List<SourceBlock> all = new ArrayList<>();
        chosen.forEach(part -> addAfterItsNeeds(part, new HashSet<>(), all));
        return new LinkedHashSet<>(all);
    }

    private void search(List<SourceBlock> among) {
        List<SourceBlock> untainted = untainted(among);
        if (untainted.size() == 1) {
            dissect(untainted.get(0));
        } else if (!untainted.isEmpty() && !errors(untainted, List.of()).isEmpty()) {
            search(untainted.subList(0, untainted.size() / 2));
            search(untainted.subList(untainted.size() / 2, untainted.size()));
        }
    }

    /** Reports each faulty piece of a part, but not one that fails only for want of an earlier one's variable. */
    private void dissect(SourceBlock part) {
        List<Span> dropped = new ArrayList<>();
        Set<String> lostVariables = new HashSet<>();
        for (List<String> errors = errors(List.of(part), dropped);
                !errors.isEmpty();
                errors = errors(List.of(part), dropped)) {
            faulty.add(part);
            Optional<Span> culprit = culprit(part, dropped, errors.get(0));
            Span piece = culprit.orElse(part.span());
            if (lostVariables.stream()
                    .allMatch(name -> part.code().word(name, piece).isEmpty())) {
                Mistake mistake = CompileErrors.explain(source, part, piece, errors.get(0));
                if (part.declaration() instanceof Rule rule && rule.row() != null) {
                    reportCell(part, rule, piece, errors.get(0), mistake);
                    return;
                }
                report(mistake);
            }
            // Drools gets as far as a refusal only when all else in the rule makes sense to it.
            if (culprit.isEmpty()
                    || part.declaration() instanceof Declaration.Function
                    || errors.get(0).contains(Refusal.MARK)) {
                return;
            }
            dropped.add(piece);
            part.variablesIn(piece).forEach(lostVariables::add);
        }
    }

    /** A heading's mistake is in all the rows below it. Any other in a pattern is in the first cell without which it goes. */
    private void reportCell(SourceBlock part, Rule rule, Span piece, String error, Mistake mistake) {
        RuleFile file = part.code().file();
        if (mistake.line() != rule.ref().line()) {
            parts.stream()
                    .filter(other -> other.declaration() instanceof Rule row
                            && row.ref().file().equals(file.path()))
                    .forEach(faulty::add);
            report(mistake);
            return;
        }
        Span tests = rule.patterns()
                .map(Condition.Pattern::constraints)
                .filter(piece::holds)
                .findFirst()
                .orElse(null);
        List<MatchResult> commas = tests == null ? List.of() : part.code().all(",(?=\\h*\n)", tests);
        if (tests == null || commas.isEmpty()) {
            report(mistake);
            return;
        }
        int end = commas.stream()
                .map(MatchResult::start)
                .filter(comma -> errors(List.of(part), List.of(new Span(comma, tests.end())))
                        .contains(error))
                .findFirst()
                .orElse(tests.end());
        report(file.mistakeAt(end - 1, mistake.cause()));
    }

    /** Returns the last piece of the shortest beginning of a part that still has this error. */
    private Optional<Span> culprit(SourceBlock part, List<Span> dropped, String error) {
        List<Span> left =
                part.pieces().stream().filter(piece -> !dropped.contains(piece)).toList();
        int without = -1;
        int with = left.size();
        while (with - without > 1) {
            int middle = (without + with) / 2;
            List<Span> cut = new ArrayList<>(dropped);
            cut.addAll(left.subList(middle, left.size()));
            if (errors(List.of(part), cut).contains(error)) {
                with = middle;
            } else {
                without = middle;
            }
        }
        return with == 0 ? Optional.empty() : Optional.of(left.get(with - 1));
    }

    /** Compiles what is left of the custom files without the parts at fault, and without those that need them. */
    RuleCompiler.Result compileTheRest() {
        return compile(untainted(custom()), List.of());
    }

    private List<SourceBlock> untainted(List<SourceBlock> among) {
        return among.stream()
                .filter(part ->
                        faulty.isEmpty() || withNeeds(List.of(part)).stream().noneMatch(faulty::contains))
                .toList();
    }

    private List<String> errors(List<SourceBlock> chosen, List<Span> cut) {
        return compile(chosen, cut).errors();
    }

    /** Compiles some parts with all that they need. The cut pieces are those of the first. */
    private RuleCompiler.Result compile(List<SourceBlock> chosen, List<Span> cut) {
        Set<SourceBlock> kept = withNeeds(chosen);
        Function<SourceBlock, Stream<Span>> leftOut = part ->
                !kept.contains(part) ? Stream.of(part.span()) : cut.stream().filter(any -> part.equals(chosen.get(0)));
        return Compilation.without(
                file -> parts.stream().filter(part -> part.isIn(file)).flatMap(leftOut), source, RuleCache.NONE);
    }

    private void report(Mistake mistake) {
        if (reported.add(mistake)) {
            mistakes.accept(mistake);
        }
    }
}
