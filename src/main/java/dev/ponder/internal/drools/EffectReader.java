package dev.ponder.internal.drools;

import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.JavaCode;
import dev.ponder.internal.model.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Reads which facts some Java inserts, deletes or changes. */
final class EffectReader {
    private static final Map<String, Effect.Kind> KINDS = Map.of(
            "insert",
            Effect.Kind.INSERT,
            "propose",
            Effect.Kind.INSERT,
            "insertLogical",
            Effect.Kind.INSERT_LOGICAL,
            "delete",
            Effect.Kind.DELETE,
            "retract",
            Effect.Kind.DELETE,
            "modify",
            Effect.Kind.MODIFY,
            "update",
            Effect.Kind.MODIFY);

    private final Tokens tokens;
    private final Map<String, String> types;
    private final List<Effect> effects = new ArrayList<>();

    /** The types are those of the code's variables. */
    EffectReader(Tokens tokens, Map<String, String> types) {
        this.tokens = tokens;
        this.types = types;
    }

    List<Effect> read(Span code) {
        tokens.in(code).forEach(this::readAt);
        List<Effect> all = new ArrayList<>();
        for (Effect effect : effects) {
            Set<Effect.Kind> others = sameSubject(effect).map(Effect::kind).collect(Collectors.toSet());
            if (effect.kind() == Effect.Kind.MODIFY) {
                // Drools adds up the setters that stand anywhere in the consequence.
                Map<String, String> fields = new TreeMap<>(effect.fields());
                sameSubject(effect)
                        .forEach(each -> each.fields()
                                .forEach((field, value) ->
                                        fields.merge(field, value, (one, other) -> one.equals(other) ? one : "")));
                all.add(new Effect(
                        effect.kind(),
                        effect.subject(),
                        effect.type(),
                        fields.isEmpty() ? Map.of(Effect.ALL, "") : fields,
                        effect.offset()));
            } else if (effect.kind() != Effect.Kind.BARE_SETTER || others.equals(Set.of(Effect.Kind.BARE_SETTER))) {
                all.add(effect);
            }
        }
        return all;
    }

    private Stream<Effect> sameSubject(Effect effect) {
        return effects.stream()
                .filter(other -> !other.subject().isEmpty() && other.subject().equals(effect.subject()));
    }

    private void readAt(int i) {
        String word = tokens.word(i);
        int offset = tokens.span(i, i).start();
        Effect.Kind kind = KINDS.get(word);
        if (kind != null && tokens.is(i + 1, "(") && !tokens.is(i + 2, ")") && !tokens.isDeclared(i)) {
            int close = tokens.partnerOf(i + 1);
            int end = endOfArgument(i + 2, close);
            // A StringBuilder, say, has such methods too, with more arguments.
            if (end == close || !tokens.is(i - 1, ".") || tokens.is(i - 2, "drools", ")")) {
                int first = kind == Effect.Kind.MODIFY && end < close ? end + 1 : i + 2;
                int last = first == i + 2 ? end : close;
                String subject = last == first + 1 ? tokens.word(first) : "";
                effects.add(new Effect(
                        kind,
                        subject,
                        typeOf(first, last),
                        word.equals("modify")
                                ? fieldsIn(close + 1)
                                : tokens.is(first, "new")
                                                && tokens.is(first + 2, "(")
                                                && tokens.partnerOf(first + 2) == last - 1
                                        ? argumentsIn(first + 2)
                                        : Map.of(),
                        offset));
            }
        } else if (word.matches("set\\p{Lu}.*")
                && tokens.is(i - 1, ".")
                && tokens.isName(i - 2)
                && !tokens.is(i - 3, ".")) {
            effects.add(new Effect(
                    Effect.Kind.BARE_SETTER,
                    tokens.word(i - 2),
                    typeOf(i - 2, i - 1),
                    Map.of(fieldOf(word), constantAt(i + 1)),
                    offset));
        } else if (tokens.is(i, "drools", "kcontext") && !tokens.is(i + 1, ".") && tokens.is(i - 1, "(", ",", "=")) {
            // Whoever is given the engine can do anything with it.
            effects.add(new Effect(Effect.Kind.INSERT, "", JavaCode.UNKNOWN, Map.of(), offset));
        }
    }

    private int endOfArgument(int first, int close) {
        int position = first;
        while (position < close && !tokens.is(position, ",")) {
            position = 1 + (tokens.nesting(position) > 0 ? tokens.partnerOf(position) : position);
        }
        return Math.min(position, close);
    }

    /** Takes the tokens up to, but not including, the end. */
    private String typeOf(int first, int end) {
        if (end == first + 1) {
            return types.getOrDefault(tokens.word(first), JavaCode.UNKNOWN);
        }
        int name = tokens.is(first, "new") ? first + 1 : first;
        int opening = name + 1;
        while (tokens.is(opening, ".")) {
            opening += 2;
        }
        if (!tokens.is(opening, "(") || tokens.partnerOf(opening) != end - 1) {
            return JavaCode.UNKNOWN;
        }
        String written = IntStream.range(name, opening).mapToObj(tokens::word).collect(Collectors.joining());
        return name > first ? written : written + "()";
    }

    /** Reads the block of a {@code modify}. */
    private Map<String, String> fieldsIn(int opening) {
        Map<String, String> fields = new TreeMap<>();
        int close = tokens.is(opening, "{") ? tokens.partnerOf(opening) : opening;
        for (int i = opening + 1; i < close; i = 1 + (tokens.nesting(i) > 0 ? tokens.partnerOf(i) : i)) {
            if (tokens.is(i - 1, "{", ",", ";")) {
                String word = tokens.word(i);
                boolean accessor = word.matches("[gs]et\\p{Lu}.*");
                fields.put(
                        accessor ? fieldOf(word) : tokens.is(i + 1, "(") ? Effect.ALL : word,
                        word.startsWith("set") ? constantAt(i + 1) : "");
            }
        }
        return fields;
    }

    private static String fieldOf(String accessor) {
        return StringUtils.uncapitalize(accessor.substring("set".length()));
    }

    private Map<String, String> argumentsIn(int opening) {
        Map<String, String> arguments = new TreeMap<>();
        int close = tokens.partnerOf(opening);
        for (int i = opening + 1; i < close; i = endOfArgument(i, close) + 1) {
            arguments.put(String.valueOf(arguments.size()), constantIn(i, endOfArgument(i, close)));
        }
        return arguments;
    }

    private String constantAt(int opening) {
        return constantIn(opening + 1, tokens.partnerOf(opening));
    }

    private String constantIn(int first, int end) {
        String argument = IntStream.range(first, end).mapToObj(tokens::word).collect(Collectors.joining());
        return argument.matches(Reading.CONSTANT) ? argument : "";
    }
}
