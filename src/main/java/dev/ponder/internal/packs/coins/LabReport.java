package dev.ponder.internal.packs.coins;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.SetAside;
import dev.ponder.internal.drl.RuleSet;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.model.ShippedHashes;
import dev.ponder.internal.run.Derivation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The part of an answer that is about the records: the weighings that were set aside, and the notes that nothing read. */
public record LabReport(CoinProblem problem, Derivation verdict, RuleSet rules) {
    /** A string, or else a comment, so that neither is taken for the other. */
    private static final Pattern TEXT = Pattern.compile("\"([^\"\\n]*+)\"|'([^'\\n]*+)'|//.*+|(?s:/\\*.*?\\*/)");

    /** Code that takes the notes as a whole, or looks up one that it does not spell out. */
    private static final Pattern ANY_NOTE = Pattern.compile(
            "\\bnotes(?:\\(\\))?+\\s*+(?:\\.(?:values|entrySet|keySet|containsValue|forEach)|(?:\\[|\\.get\\s*+\\()\\s*+\\$)");

    /** Returns what tells whether a user's rules read a note. It goes by their text, so it is the same on every run. */
    public static Predicate<String> readBy(RuleSet rules) {
        Set<String> named = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (RuleFile file : rules.files()) {
            if (!ShippedHashes.has(file) && file.text().matches("(?s).*\\bnotes\\b.*")) {
                if (ANY_NOTE.matcher(file.text()).find()) {
                    return any -> true;
                }
                TEXT.matcher(file.text())
                        .results()
                        .flatMap(text -> Stream.of(text.group(1), text.group(2)))
                        .filter(Objects::nonNull)
                        .forEach(named::add);
            }
        }
        return named::contains;
    }

    /** Adds it to the rest of an answer, once the proof has been written. */
    public ObjectNode addTo(ObjectNode answer) {
        for (Derivation step : verdict.premises()) {
            if (step.fact() instanceof SetAside aside) {
                ObjectNode entry =
                        answer.withArrayProperty("setAside").addObject().put("weighing", aside.weighing());
                Optional.ofNullable(
                                problem.weighings().get(aside.weighing() - 1).id())
                        .ifPresent(id -> entry.put("id", id));
                entry.put("why", aside.why())
                        .put("rule", Objects.requireNonNull(step.rule()).name())
                        .set(
                                "steps",
                                Json.integers(Derivation.ancestryOf(List.of(step)).stream()
                                        .map(Derivation::step)
                                        .sorted()
                                        .toList()));
            }
        }
        Set<String> unread = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        problem.weighings().forEach(weighing -> unread.addAll(weighing.notes().keySet()));
        problem.voidings().forEach(voiding -> unread.remove(voiding.note()));
        problem.by().ifPresent(unread::remove);
        if (!unread.isEmpty()) {
            unread.removeIf(readBy(rules));
        }
        return unread.isEmpty() ? answer : answer.set("unread", Json.texts(unread));
    }
}
