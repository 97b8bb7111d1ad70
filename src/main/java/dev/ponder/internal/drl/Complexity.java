package dev.ponder.internal.drl;

import dev.ponder.internal.model.Condition;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Words;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Refuses at once, and at its place, the DRL that is known to take Drools exponential time. */
final class Complexity {
    /** Each level triples the parser's time, which is some ten seconds at this depth. */
    private static final int DEEPEST = 14;

    /** Drools makes a rule of each way through a rule's {@code or}s. */
    private static final int MOST_BRANCHES = 4096;

    private Complexity() {}

    /** Looks at text that has not been parsed. Consequences and functions are Java, which another parser reads. */
    static Optional<Mistake> deepBracketIn(MaskedText code) {
        int depth = 0;
        int functionEnd = 0;
        boolean inConsequence = false;
        for (MatchResult token : code.all("[()\\[\\]{]|(?<![\\w$.])(then|end)\\b(?!\\s*+[:=<>!,)])", code.whole())) {
            if (token.start() < functionEnd) {
                continue;
            }
            if (token.group(1) != null) {
                inConsequence = token.group().equals("then");
                depth = 0;
            } else if (!inConsequence) {
                switch (token.group()) {
                    case "{" -> functionEnd = depth == 0 ? code.partnerOf(token.start()) : functionEnd;
                    case "(", "[" -> depth++;
                    default -> depth = Math.max(0, depth - 1);
                }
            }
            if (depth > DEEPEST) {
                return Optional.of(code.mistake(
                        token.start(),
                        "the brackets here nest deeper than the limit of " + DEEPEST
                                + "; expected fewer, or a function that does the work"));
            }
        }
        return Optional.empty();
    }

    static Optional<Mistake> tooManyBranchesIn(Rule rule, RuleFile file) {
        return product(rule.conditions()) > MOST_BRANCHES
                ? Optional.of(file.mistakeIn(
                        rule,
                        "the \"or\"s of this rule make more than the limit of "
                                + Words.count(MOST_BRANCHES, "combination")
                                + "; expected || within a pattern, or several rules"))
                : Optional.empty();
    }

    private static double branches(Condition condition) {
        Condition.Kind kind = condition instanceof Condition.Group group ? group.kind() : null;
        return kind == Condition.Kind.OR
                ? condition.parts().stream().mapToDouble(Complexity::branches).sum()
                : kind == Condition.Kind.AND ? product(condition.parts().stream()) : 1;
    }

    private static double product(Stream<Condition> conditions) {
        return conditions.mapToDouble(Complexity::branches).reduce(1, (a, b) -> a * b);
    }
}
