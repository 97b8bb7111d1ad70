package dev.ponder.internal.drools;

import dev.ponder.internal.model.Effect;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * What one pattern of a compiled rule looks at.
 *
 * @param fields in lower case, or {@link Effect#ALL}
 * @param tests those of its constraints that compare a field with a constant, such as {@code status=="new"}
 * @param entryPoint "" for working memory itself
 */
public record Reading(Class<?> type, Use use, Set<String> fields, List<Test> tests, String entryPoint) {
    static final String CONSTANT = "\"[^\"]*\"|-?\\d+|true|false|null|\\p{Lu}\\w*\\.\\p{Lu}\\w*";

    public enum Use {
        /** The rule needs such a fact. */
        PRESENT,
        /** It needs such a fact, and a {@code not} or a total goes by these fields of it. */
        COMPARED,
        /** Under a {@code not} or a {@code forall}. */
        ABSENT,
        /** In a total that a second, equal fact would leave as it is, such as {@code max}. */
        SURVEYED,
        /** In a list. */
        LISTED,
        /** In any other total. */
        COUNTED;

        /** Returns whether a further fact can take away a match. */
        public boolean isNegative() {
            return compareTo(ABSENT) >= 0;
        }
    }

    public record Test(String field, boolean equal, String constant) {}

    public boolean reads(String field) {
        return field.equals(Effect.ALL)
                ? !fields.isEmpty()
                : fields.contains(Effect.ALL) || fields.contains(field.toLowerCase(Locale.ROOT));
    }

    /** Returns whether no fact can match once a field has this constant in it. */
    public boolean rulesOut(String field, String constant) {
        return !constant.isEmpty()
                && tests.stream()
                        .anyMatch(test ->
                                test.field.equalsIgnoreCase(field) && test.equal != test.constant.equals(constant));
    }
}
