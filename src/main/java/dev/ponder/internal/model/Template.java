package dev.ponder.internal.model;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Text with places for the values that a rule matched. A place with no value stays as it was written. */
public final class Template {
    /** {@code {coin}}, {@code {vessel.name}}, or {@code {length|move|moves}} for a number or a list with the word that follows it. */
    private static final Pattern IN_SENTENCE =
            Pattern.compile("\\{\\$?([\\p{L}\\w]+(?:\\.[\\p{L}\\w]+)*)(?:\\|([^|{}]*)\\|([^|{}]*))?}");

    /** {@code $coin} or {@code $vessel.name}, but not a method call on one. A string literal is passed over. */
    private static final Pattern IN_DRL =
            Pattern.compile("(?U)\\$(\\w++(?:\\.\\w++)*+)(?!\\s*[(:])()()|\"(?:[^\"\\\\]|\\\\.)*+\"");

    private final List<String> literals = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();

    /** The path is a variable's name without its {@code $}, and then the fields to follow from it. */
    public record Place(
            String written,
            List<String> path,
            @Nullable String one,
            @Nullable String many) {
        String fill(@Nullable Object found, Function<Object, String> words) {
            if (found == null) {
                return written;
            }
            String value = words.apply(found);
            String noun = (found instanceof Collection<?> items ? items.size() == 1 : value.equals("1")) ? one : many;
            return noun == null || noun.isEmpty() ? value : value + " " + noun;
        }
    }

    private Template(String text, Pattern syntax) {
        Matcher place = syntax.matcher(text);
        int end = 0;
        while (place.find()) {
            if (place.group(1) != null) {
                literals.add(text.substring(end, place.start()));
                List<String> path = List.of(place.group(1).split("\\.", -1));
                places.add(new Place(place.group(), path, place.group(2), place.group(3)));
                end = place.end();
            }
        }
        literals.add(text.substring(end));
    }

    /** Reads the text of an {@code @explain}. */
    public static Template sentence(String text) {
        return new Template(text, IN_SENTENCE);
    }

    /** Reads a piece of DRL, whose places are its variables. */
    static Template drl(String text) {
        return new Template(text, IN_DRL);
    }

    public List<Place> places() {
        return places;
    }

    /** Returns the names that its places start from. */
    public List<String> names() {
        return places.stream().map(place -> place.path().get(0)).toList();
    }

    /** Fills each place with the value at its path, in some words. */
    public String render(Function<List<String>, @Nullable Object> values, Function<Object, String> words) {
        StringBuilder text = new StringBuilder(literals.get(0));
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            text.append(place.fill(values.apply(place.path()), words)).append(literals.get(i + 1));
        }
        return text.toString();
    }
}
