package dev.ponder.internal.drl;

import dev.ponder.internal.model.Bound;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Name;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds an annotation of ours that is misspelt or misplaced. Drools takes any annotation, and does nothing with it. */
public final class AnnotationLint {
    private enum Place {
        RULE("on a rule, after its name", List.of("explain", "bookkeeping", "citesAllGivens")),
        TYPE("on a type, after declare and its name", List.of("given", "answer")),
        FIELD("on a field, after its type", List.of(Bound.MIN, Bound.MAX, Bound.ONE_OF, "key"));

        final String words;

        @SuppressWarnings("ImmutableEnumChecker")
        final List<String> names;

        Place(String words, List<String> names) {
            this.words = words;
            this.names = names;
        }
    }

    private AnnotationLint() {}

    public static void check(RuleFile file, Declaration declaration, Consumer<Mistake> mistakes) {
        for (Name written : declaration.annotations()) {
            Place place = !(declaration instanceof Declaration.Type type)
                    ? Place.RULE
                    : type.fields().stream().anyMatch(field -> field.holds(written.span())) ? Place.FIELD : Place.TYPE;
            faultIn(written.text(), place)
                    .ifPresent(cause -> mistakes.accept(
                            file.mistakeAt(written.span().start(), "@" + written.text() + " does nothing" + cause)));
        }
    }

    private static Optional<String> faultIn(String name, Place place) {
        if (place.names.contains(name)) {
            return Optional.empty();
        }
        // A field's are so short that many a word is near one, and a rule may have notes of its author's own.
        List<Place> places = Stream.of(Place.values())
                .filter(each -> each != Place.FIELD || place != Place.RULE)
                .toList();
        List<String> known = places.stream()
                .filter(each -> each != Place.FIELD || place == Place.FIELD)
                .flatMap(each -> each.names.stream())
                .toList();
        return places.stream()
                .filter(each -> each.names.contains(name))
                .findFirst()
                .map(right -> " here; expected it " + right.words)
                .or(() -> Spelling.nearest(name, known)
                        .filter(near -> Math.abs(near.length() - name.length()) < 2)
                        .or(() -> known.stream()
                                .filter(near -> Bound.NAMES.contains(near)
                                        && name.toLowerCase(Locale.ROOT).startsWith(near))
                                .findFirst())
                        .map(near -> "; did you mean @" + near + "?"));
    }
}
