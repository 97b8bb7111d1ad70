package dev.ponder.internal.inquiry;

import dev.ponder.error.BadInputException;
import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.Link;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * A fact that is asked about, or that a rule lacks: a type, and some of its fields.
 *
 * @param fields each a value of a run's, or the text that the asker typed
 */
record WantedFact(Class<?> type, Map<String, Object> fields) {
    private static final Pattern SUBJECT = Pattern.compile("(?Us)\\s*([\\w.$]*)\\s*(?:\\((.*)\\))?\\s*");
    private static final Pattern FIELD = Pattern.compile(
            "(?Us)\\G\\s*(\\w+)\\s*(?::|==?)\\s*(?:\"([^\"]*)\"|'([^']*)'|(\\[[^\\]]*\\]|-?\\d+,\\d+|[^,]*?))\\s*(?:,|\\z)");

    /** Returns the name of the type in a subject, which may be "". */
    static String typeIn(String subject) {
        Matcher parts = SUBJECT.matcher(subject);
        return parts.matches() ? parts.group(1) : "";
    }

    /** Reads the fields of {@code Offer(tier: gold)}, or of {@code tier: gold}. */
    static WantedFact parse(String subject, Class<?> type) {
        Matcher parts = SUBJECT.matcher(subject);
        String list = parts.matches() ? Objects.toString(parts.group(2), "").strip() : subject.strip();
        List<String> known = FactClass.of(type).fields().stream()
                .map(FactClass.Property::name)
                .toList();
        Map<String, Object> fields = new LinkedHashMap<>();
        Matcher field = FIELD.matcher(list);
        int end = 0;
        for (; field.find(); end = field.end()) {
            String typed = field.group(1).replaceFirst("^type_$", "type");
            String name = known.contains(typed)
                    ? typed
                    : known.stream().filter(typed::equalsIgnoreCase).findFirst().orElse(typed);
            if (!known.contains(name)) {
                throw new BadInputException(type.getSimpleName() + " has no field " + Words.quote(name) + "; "
                        + Spelling.hint(name, known));
            }
            String value = ObjectUtils.firstNonNull(field.group(2), field.group(3), field.group(4));
            Class<?> kind = ClassUtils.primitiveToWrapper(
                    FactClass.of(type).field(name).orElseThrow().rawType());
            fields.put(name, Number.class.isAssignableFrom(kind) ? numberIn(value, name) : value);
        }
        if (end < list.length()) {
            throw new BadInputException("the question has " + Words.quote(list.substring(end))
                    + "; expected fields as in " + type.getSimpleName() + "("
                    + known.stream().findFirst().orElse("name") + ": value)");
        }
        return new WantedFact(type, fields);
    }

    /** A rule may spell its number as a text, as in {@code new BigDecimal( "4.5" )}, so the asker's must be one for 4.50 to be the same. */
    private static Object numberIn(String typed, String field) {
        if (typed.matches("null|NaN|-?Infinity")) {
            return typed;
        }
        if (!typed.matches("[-+]?\\d{0,1000}[.,]?\\d{1,1000}([eE][-+]?\\d{1,3})?")
                || typed.matches("-?[1-9]\\d{0,2},\\d{3}")) {
            throw new BadInputException("the question has " + Words.quote(typed) + " for " + field
                    + "; expected a plain number such as 1250.5");
        }
        return new BigDecimal(new BigDecimal(typed.replace(',', '.')).toPlainString());
    }

    boolean isMetBy(Object fact) {
        return isMetBy(fact, fact);
    }

    /** Takes a fact, and a copy of it as it was. */
    boolean isMetBy(Object fact, Object copy) {
        return type.isInstance(fact)
                && fields.entrySet().stream()
                        .allMatch(field -> same(field.getValue(), FactWriter.follow(copy, List.of(field.getKey()))));
    }

    static boolean same(@Nullable Object one, @Nullable Object other) {
        Object target = other instanceof Link link ? link.target() : other;
        if (one == null || target == null || one == target) {
            return String.valueOf(one).equals(String.valueOf(target));
        }
        if (one instanceof Number || target instanceof Number) {
            String first = one.toString();
            String second = target.toString();
            return (NumberUtils.isParsable(first) && NumberUtils.isParsable(second))
                    ? new BigDecimal(first).compareTo(new BigDecimal(second)) == 0
                    : first.equals(second);
        }
        return textOf(one).equals(textOf(target));
    }

    static String textOf(Object value) {
        return value instanceof String text ? text : FactText.of(FactWriter.json(Snapshot.of(value)));
    }

    /** Returns such as "Solvent for t", or "Offer(tier: gold, rate: 4)". */
    String words() {
        String name = type.getSimpleName();
        boolean named = fields.size() == 1
                && fields.entrySet().stream()
                        .allMatch(field -> field.getValue() instanceof String
                                && field.getKey().matches("(?i)name|id|who|.*(Id|Name)"));
        return fields.isEmpty()
                ? name
                : named
                        ? name + " for " + fields.values().iterator().next()
                        : fields.entrySet().stream()
                                .map(field -> field.getKey() + ": " + Words.shorten(textOf(field.getValue()), 80))
                                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    static String withArticle(String words) {
        return (words.matches("(?is)[aeiou].*") ? "an " : "a ") + words;
    }
}
