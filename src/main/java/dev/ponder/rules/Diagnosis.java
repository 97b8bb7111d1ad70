package dev.ponder.rules;

import dev.ponder.rules.Code.Span;
import dev.ponder.rules.Part.Piece;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds the places of compile errors. Drools reports most at line -1 or in generated code, and often only the first. So
 * this compiles less and less of the rules: first to find each part at fault, and then the piece of it whose removal
 * makes the error go away.
 */
final class Diagnosis {
    private final RuleSet source;
    private final List<Part> parts;
    private final Causes causes;
    private final Consumer<Mistake> mistakes;
    private final Map<Part, List<Part>> needs = new HashMap<>();
    private final Set<Part> faulty = new HashSet<>();
    private final Set<Mistake> reported = new HashSet<>();

    Diagnosis(RuleSet source, List<Class<?>> vocabulary, Consumer<Mistake> mistakes) {
        this.source = source;
        this.parts = source.parts();
        this.causes = new Causes(source, parts, vocabulary);
        this.mistakes = mistakes;
    }

    /** Reports every mistake that is not the consequence of another. There is always at least one. */
    void report(String wholeError) {
        List<Part> suspects = new ArrayList<>();
        custom().forEach(part -> addAfterItsNeeds(part, new HashSet<>(), suspects));
        search(suspects);
        if (reported.isEmpty()) {
            // Each custom part is sound, but may have taken away or hidden something that a shipped one needs.
            search(parts);
        }
        if (reported.isEmpty()) {
            Part part = suspects.isEmpty() ? parts.get(0) : suspects.get(suspects.size() - 1);
            report(part.code().mistake(part.span().start(), "the rules do not compile together: " + wholeError));
        }
    }

    private List<Part> custom() {
        return parts.stream()
                .filter(part ->
                        source.ref().custom().contains(part.code().file().path()))
                .toList();
    }

    private void addAfterItsNeeds(Part part, Set<Part> under, List<Part> ordered) {
        if (!ordered.contains(part) && under.add(part)) {
            needs.computeIfAbsent(
                            part, any -> parts.stream().filter(part::needs).toList())
                    .forEach(need -> addAfterItsNeeds(need, under, ordered));
            ordered.add(part);
        }
    }

    private Set<Part> withNeeds(List<Part> chosen) {
        List<Part> all = new ArrayList<>();
        chosen.forEach(part -> addAfterItsNeeds(part, new HashSet<>(), all));
        return new LinkedHashSet<>(all);
    }

    private void search(List<Part> among) {
        List<Part> untainted = untainted(among);
        if (untainted.size() == 1) {
            dissect(untainted.get(0));
        } else if (!untainted.isEmpty() && !errors(untainted, List.of()).isEmpty()) {
            search(untainted.subList(0, untainted.size() / 2));
            search(untainted.subList(untainted.size() / 2, untainted.size()));
        }
    }

    /** Reports each faulty piece of a part, but not one that fails only for want of an earlier one's variable. */
    private void dissect(Part part) {
        List<Piece> dropped = new ArrayList<>();
        Set<String> lostVariables = new HashSet<>();
        for (List<String> errors = errors(List.of(part), dropped);
                !errors.isEmpty();
                errors = errors(List.of(part), dropped)) {
            faulty.add(part);
            Optional<Piece> culprit = culprit(part, dropped, errors.get(0));
            Piece piece = culprit.orElse(new Piece(part.span(), false));
            if (lostVariables.stream()
                    .allMatch(name -> part.code().word(name, piece.span()).isEmpty())) {
                report(causes.explain(part, piece, errors.get(0)));
            }
            if (culprit.isEmpty() || part.kind() == Part.Kind.FUNCTION) {
                return;
            }
            dropped.add(piece);
            part.code()
                    .all(Part.VARIABLE, piece.span())
                    .forEach(bound -> lostVariables.add(bound.group(bound.group(1) == null ? 2 : 1)));
        }
    }

    /** Returns the last piece of the shortest beginning of a part that still has this error. */
    private Optional<Piece> culprit(Part part, List<Piece> dropped, String error) {
        List<Piece> left =
                part.pieces().stream().filter(piece -> !dropped.contains(piece)).toList();
        int without = -1;
        int with = left.size();
        while (with - without > 1) {
            int middle = (without + with) / 2;
            List<Piece> cut = new ArrayList<>(dropped);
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
    Build compileTheRest() {
        return compile(untainted(custom()), List.of());
    }

    private List<Part> untainted(List<Part> among) {
        return among.stream()
                .filter(part ->
                        faulty.isEmpty() || withNeeds(List.of(part)).stream().noneMatch(faulty::contains))
                .toList();
    }

    private List<String> errors(List<Part> chosen, List<Piece> cut) {
        return compile(chosen, cut).errors();
    }

    /** Compiles some parts with all that they need. The cut pieces are those of the first. */
    private Build compile(List<Part> chosen, List<Piece> cut) {
        Set<Part> kept = withNeeds(chosen);
        List<RuleFile> files = new ArrayList<>();
        for (RuleFile file : source.files()) {
            List<Span> blanks = new ArrayList<>();
            parts.stream()
                    .filter(part -> part.code().file().path().equals(file.path()) && !kept.contains(part))
                    .forEach(part -> blanks.add(part.span()));
            if (!cut.isEmpty() && chosen.get(0).code().file().path().equals(file.path())) {
                cut.forEach(piece -> blanks.add(piece.span()));
            }
            StringBuilder text = new StringBuilder(file.text());
            blanks.forEach(span -> Code.blank(text, span));
            files.add(new RuleFile(file.path(), text.toString()));
        }
        return Build.of(files, false, RuleCache.NONE);
    }

    private void report(Mistake mistake) {
        if (reported.add(mistake)) {
            mistakes.accept(mistake);
        }
    }
}
