package dev.ponder.rules;

import dev.ponder.decision.RuleRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a rule's source says about it. Drools keeps none of this at run time.
 *
 * @param start where its text begins in its file
 * @param parent the name of the rule that it extends
 * @param enabled false only for a literal {@code enabled false}
 * @param sentence its {@code @explain} template
 * @param bookkeeping whether it is marked {@code @bookkeeping}: it keeps order, and leaves no step in a proof
 * @param citesAllGivens whether it is marked {@code @citesAllGivens}: it rests on the whole problem
 */
public record RuleDefinition(
        RuleRef ref,
        String text,
        int start,
        @Nullable String parent,
        boolean enabled,
        @Nullable Template sentence,
        boolean bookkeeping,
        boolean citesAllGivens,
        List<Absence> absences) {

    public String name() {
        return ref.name();
    }

    /** Returns the name that Drools knows it by. */
    public String compiledName() {
        return RuleNames.compiled(name());
    }
}
