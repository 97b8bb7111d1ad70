package dev.ponder.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AccumulateDescr;
import org.drools.drl.ast.descr.BaseDescr;
import org.drools.drl.ast.descr.CollectDescr;
import org.drools.drl.ast.descr.ConditionalElementDescr;
import org.drools.drl.ast.descr.ExistsDescr;
import org.drools.drl.ast.descr.ForallDescr;
import org.drools.drl.ast.descr.NotDescr;
import org.drools.drl.ast.descr.OrDescr;
import org.drools.drl.ast.descr.PatternDescr;

/**
 * A condition that holds because some fact is not there: a {@code not}, a {@code forall}, or the promise of a {@code
 * collect} or {@code accumulate} that it has missed nothing. A match shows no trace of these.
 *
 * @param what completes the words "there was no"
 * @param type the simple name of the first type that it looks for
 * @param alternative whether it stands under an {@code or}, and so may have had no part in a given firing
 */
public record Absence(Template what, String type, boolean alternative) {

    /** Finds the absences in a rule's conditions. The source is the text of the whole file. */
    static List<Absence> in(BaseDescr conditions, String source) {
        List<Absence> found = new ArrayList<>();
        find(conditions, source, false, found);
        return List.copyOf(found);
    }

    private static void find(BaseDescr condition, String source, boolean alternative, List<Absence> found) {
        String what = describe(condition, source);
        if (!what.isEmpty()) {
            String type = patterns(condition instanceof PatternDescr pattern ? pattern.getSource() : condition)
                    .map(pattern -> pattern.getObjectType().replaceAll(".*\\.", ""))
                    .findFirst()
                    .orElse("");
            found.add(new Absence(Template.drl(what.replaceAll("\\s*\n\\s*", " ")), type, alternative));
        } else if (condition instanceof ConditionalElementDescr group && !(condition instanceof ExistsDescr)) {
            for (BaseDescr part : group.getDescrs()) {
                find(part, source, alternative || condition instanceof OrDescr, found);
            }
        }
    }

    private static String describe(BaseDescr condition, String source) {
        if (condition instanceof NotDescr) {
            return text(condition, source).substring("not".length()).strip();
        }
        if (condition instanceof ForallDescr) {
            return "exception to " + text(condition, source);
        }
        if (condition instanceof PatternDescr pattern
                && (pattern.getSource() instanceof CollectDescr || pattern.getSource() instanceof AccumulateDescr)) {
            List<PatternDescr> inputs = patterns(pattern.getSource()).toList();
            int start =
                    inputs.stream().mapToInt(BaseDescr::getStartCharacter).min().orElse(0);
            int end = inputs.stream().mapToInt(BaseDescr::getEndCharacter).max().orElse(0);
            return source.substring(start, end) + " besides those cited";
        }
        return "";
    }

    private static Stream<PatternDescr> patterns(BaseDescr condition) {
        if (condition instanceof PatternDescr pattern) {
            return Stream.of(pattern);
        }
        if (condition instanceof AccumulateDescr accumulate) {
            return patterns(accumulate.getInput());
        }
        if (condition instanceof CollectDescr collect) {
            return Stream.of(collect.getInputPattern());
        }
        return condition instanceof ConditionalElementDescr group
                ? group.getDescrs().stream().flatMap(Absence::patterns)
                : Stream.empty();
    }

    private static String text(BaseDescr condition, String source) {
        return source.substring(condition.getStartCharacter(), condition.getEndCharacter());
    }
}
