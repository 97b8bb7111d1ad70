package dev.ponder.internal.check;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells whether two decisions differ only as the machines that made them might. */
public final class MachineWords {
    /** As {@code java.util.Date} writes itself. The zone is the group. */
    private static final Pattern DATE = Pattern.compile("\\w{3} \\w{3} \\d\\d \\d\\d:\\d\\d:\\d\\d (\\S+) \\d{4}");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    private MachineWords() {}

    public static boolean differInZoneAlone(Decision one, Decision other) {
        return !zonesIn(one).equals(zonesIn(other)) && wordsOf(one).equals(wordsOf(other));
    }

    /** Returns whether they have the same words and numbers, in whatever order and with whatever marks between. */
    public static boolean haveTheSameWords(Decision one, Decision other) {
        return wordsOf(one).equals(wordsOf(other));
    }

    private static Set<String> zonesIn(Decision decision) {
        return DATE.matcher(decision.toJson())
                .results()
                .map(date -> date.group(1))
                .collect(Collectors.toSet());
    }

    /** The steps' numbers are left out, since they go by the order. */
    private static List<String> wordsOf(Decision decision) {
        return Stream.concat(
                        Stream.of(decision.answer().toString()),
                        decision.proof().stream()
                                .map(step -> step.toJson()
                                        .<ObjectNode>deepCopy()
                                        .without(List.of("id", "from"))
                                        .toString()))
                .flatMap(text -> WORD.matcher(DATE.matcher(text).replaceAll("")).results())
                .map(MatchResult::group)
                .sorted()
                .toList();
    }
}
