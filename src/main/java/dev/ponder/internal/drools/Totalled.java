package dev.ponder.internal.drools;

import dev.ponder.internal.codec.FactWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.drools.base.base.extractors.ArrayElementReader;
import org.drools.base.rule.Accumulate;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.RuleConditionElement;
import org.drools.core.common.ReteEvaluator;
import org.drools.core.reteoo.AccumulateNode;
import org.drools.core.reteoo.TupleImpl;
import org.jspecify.annotations.Nullable;

/** One total among a rule's conditions, and where its value and its parts are found. */
record Totalled(String name, Declaration value, int place, boolean grouped) {
    /** A longer total is told by its step. */
    private static final int MOST_PARTS = 24;

    static List<Totalled> allIn(List<RuleConditionElement> branch) {
        List<Totalled> all = new ArrayList<>();
        for (RuleConditionElement element : branch) {
            if (element instanceof org.drools.base.rule.Pattern pattern
                    && pattern.getSource() instanceof Accumulate total) {
                new TreeMap<>(pattern.getDeclarations()).forEach((name, value) -> {
                    boolean made = name.contains("GENERATED_");
                    if (made
                            ? pattern.getDeclarations().size() == 1
                            : value.isPatternDeclaration()
                                    || value.getExtractor() instanceof ArrayElementReader
                                    || pattern.getDeclarations().size() <= 2) {
                        all.add(new Totalled(
                                made ? "the total" : name, value, pattern.getTupleIndex(), total.isGroupBy()));
                    }
                });
            }
        }
        return all;
    }

    /** Returns such as "$sum is 12, from 5 and 7", or null if it is no number. */
    @Nullable
    String describe(TupleImpl match, ReteEvaluator session) {
        if (!(value.getValue(session, match) instanceof Number total)) {
            return null;
        }
        TupleImpl left = match;
        while (left != null && !(left.getIndex() == place - 1 && left.getSink() instanceof AccumulateNode)) {
            left = left.getLeftParent();
        }
        List<Number> parts = new ArrayList<>();
        for (TupleImpl input = left == null || grouped ? null : left.getFirstChild();
                input != null && parts.size() <= MOST_PARTS;
                input = input.getHandleNext()) {
            Object part = input.getContextObject();
            if ((part instanceof Object[] each && value.getExtractor() instanceof ArrayElementReader which
                            ? each[which.getIndex()]
                            : part)
                    instanceof Number number) {
                parts.add(number);
            } else if (input.getRightParent() != null) {
                break;
            }
        }
        parts.sort(Comparator.comparingDouble(Number::doubleValue));
        return name + " is " + FactWriter.words(total)
                + (parts.size() < 2 || parts.size() > MOST_PARTS ? "" : ", from " + FactWriter.words(parts));
    }
}
