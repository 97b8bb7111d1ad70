package dev.ponder.app.audit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.error.BadInputException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.check.Differences;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.Tags;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What differs between two logged decisions, and which of that changed the answer. It runs only rules that it is given. */
public final class DecisionDiff implements Report {
    private static final int MOST_TRIALS = 50;
    private static final int MOST_LINES = 60;

    private final Compared first;
    private final Compared second;
    private final Remedy remedy;
    private final Decision before;
    private final Decision after;
    private final Function<Decision, Optional<Reasoner>> runnable;
    private final List<JsonChange> problem;
    private final List<JsonChange> answer;
    private final RuleChanges rules;
    private final Cause cause;
    private final List<String> fields;
    private final List<RuleRef> culprits;

    private enum Cause {
        NONE,
        PROBLEM,
        RULES,
        BOTH,
        EITHER,
        UNKNOWN,
        NEITHER
    }

    /** What to tell an asker whose rules are not at hand: where the field that matters is unknown, and where even the cause is. */
    public record Remedy(String forField, String forCause) {
        static final Remedy OPTIONS = new Remedy(
                "to tell which field, add --rules or --run-logged-rules",
                "To tell which, add --rules with either rule set, or --run-logged-rules.");
    }

    /** For a command. Both are intact decisions. */
    public DecisionDiff(
            LogReader log,
            LogReader.Loaded one,
            LogReader.Loaded other,
            Function<Decision, Optional<Reasoner>> runnable) {
        this(Compared.logged(log, one), Compared.logged(log, other), runnable, Remedy.OPTIONS);
    }

    public DecisionDiff(
            Compared first, Compared second, Function<Decision, Optional<Reasoner>> runnable, Remedy remedy) {
        this.first = first;
        this.second = second;
        this.remedy = remedy;
        this.before = first.decision();
        this.after = second.decision();
        this.runnable = runnable;
        if (!before.pack().equals(after.pack())) {
            throw new BadInputException("these are decisions of " + Words.quote(before.pack()) + " and of "
                    + Words.quote(after.pack()) + "; expected two of one pack");
        }
        this.problem = JsonChange.between(before.problem(), after.problem());
        this.answer = JsonChange.between(before.answer(), after.answer());
        this.rules = RuleChanges.between(first.files(), second.files());
        this.cause = cause();
        this.fields = List.of(Cause.PROBLEM, Cause.BOTH).contains(cause) ? fieldsThatMatter() : List.of();
        List<String> fired =
                Stream.of(first, second).flatMap(each -> each.fired().stream()).toList();
        this.culprits = rules.edited().stream()
                .filter(rule -> cause != Cause.NONE && cause != Cause.PROBLEM && fired.contains(rule.name()))
                .toList();
    }

    private boolean classesDiffer() {
        return !Objects.equals(before.rules().classes(), after.rules().classes());
    }

    /** Where both differ, it tries each one's rules on the other's problem. */
    private Cause cause() {
        boolean sameRules = rules.lines().isEmpty() && !classesDiffer();
        if (answer.isEmpty() || problem.isEmpty() || sameRules) {
            return answer.isEmpty()
                    ? Cause.NONE
                    : !problem.isEmpty() ? Cause.PROBLEM : sameRules ? Cause.NEITHER : Cause.RULES;
        }
        List<JsonNode> newProblem = answerOf(before, after.problem()).stream().toList();
        List<JsonNode> newRules = answerOf(after, before.problem()).stream().toList();
        if (newProblem.isEmpty() && newRules.isEmpty()) {
            return Cause.UNKNOWN;
        }
        boolean problemAlone = newProblem.stream().anyMatch(each -> isLike(each, after))
                || newRules.stream().anyMatch(each -> isLike(each, before));
        boolean rulesAlone = newRules.stream().anyMatch(each -> isLike(each, after))
                || newProblem.stream().anyMatch(each -> isLike(each, before));
        boolean either = newProblem.stream().anyMatch(each -> isLike(each, after))
                && newRules.stream().anyMatch(each -> isLike(each, after));
        return either
                ? Cause.EITHER
                : problemAlone == rulesAlone ? Cause.BOTH : problemAlone ? Cause.PROBLEM : Cause.RULES;
    }

    private static boolean isLike(JsonNode answer, Decision decision) {
        return Differences.alike(answer, decision.answer());
    }

    /** Returns nothing if a decision's rules are not at hand. What they refuse or fail on has a missing answer. */
    private Optional<JsonNode> answerOf(Decision made, JsonNode other) {
        return runnable.apply(made).map(reasoner -> {
            try {
                return reasoner.decide(made.pack(), other).answer();
            } catch (PonderException e) {
                return MissingNode.getInstance();
            }
        });
    }

    /** Returns those without which the second answer would be another. An answer may echo an id, so its kind counts if that differs. */
    private List<String> fieldsThatMatter() {
        boolean byKind = !kindOf(before.answer()).equals(kindOf(after.answer()));
        return problem.stream()
                .filter(change -> problem.size() == 1
                        || (problem.size() <= MOST_TRIALS
                                && answerOf(after, change.undoneIn(after.problem()))
                                        .filter(other -> byKind
                                                ? !kindOf(other).equals(kindOf(after.answer()))
                                                : !isLike(other, after))
                                        .isPresent()))
                .map(change -> change.pointer().toString())
                .toList();
    }

    private static List<?> kindOf(JsonNode answer) {
        return List.of(answer.path("status"), Tags.typesIn(answer));
    }

    private String verdict() {
        String inProblem = "the problem"
                + (!fields.isEmpty()
                        ? ", at " + Words.and(fields)
                        : cause == Cause.PROBLEM && runnable.apply(after).isEmpty()
                                ? " (" + remedy.forField + ")"
                                : "");
        String inRules = "the rules"
                + (culprits.isEmpty()
                        ? ""
                        : ", in "
                                + Words.and(culprits.stream()
                                        .limit(MOST_TRIALS)
                                        .map(RuleRef::describe)
                                        .toList()));
        return switch (cause) {
            case NONE -> "The answer is the same.";
            case PROBLEM -> "The cause is the change in " + inProblem + ".";
            case RULES -> "The cause is the change in " + inRules + ".";
            case BOTH -> "The cause is two changes together: in " + inProblem + "; and in " + inRules + ".";
            case EITHER -> "The change in the problem would have done it alone, and so would that in " + inRules + ".";
            case UNKNOWN -> "The cause is the change in the problem, or in " + inRules + ". " + remedy.forCause;
            case NEITHER ->
                "The problem and the rules are the same, so the rules are not repeatable, or another release ran them.";
        };
    }

    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(first.title(), second.title()));
        section("Problem", problem.stream().map(JsonChange::words).toList(), lines);
        section(
                "Rules",
                Stream.concat(
                                rules.lines().stream()
                                        .map(line -> line.file() + ":" + line.line()
                                                + (line.change().equals("added") ? " + " : " - ")
                                                + line.text().strip()),
                                Stream.of("their classes differ").filter(any -> classesDiffer()))
                        .toList(),
                lines);
        section("Answer", answer.stream().map(JsonChange::words).toList(), lines);
        lines.addAll(List.of("", verdict()));
        return lines;
    }

    private static void section(String title, List<String> changes, List<String> lines) {
        if (!changes.isEmpty()) {
            lines.addAll(List.of("", title));
        }
        changes.stream().limit(MOST_LINES).forEach(change -> lines.add("  " + change));
        if (changes.size() > MOST_LINES) {
            lines.add("  And " + Words.number(changes.size() - MOST_LINES) + " more, which --format json lists.");
        }
    }

    @Override
    public ObjectNode toJson() {
        ObjectNode json = Json.object().put("before", first.id()).put("after", second.id());
        json.putArray("problem").addAll(problem.stream().map(JsonChange::toJson).toList());
        json.set("rules", Json.mapper().valueToTree(rules.lines()));
        json.putArray("answer").addAll(answer.stream().map(JsonChange::toJson).toList());
        json.putObject("cause")
                .put("in", Words.label(cause))
                .put("text", verdict())
                .<ObjectNode>set("fields", Json.texts(fields))
                .putArray("rules")
                .addAll(culprits.stream().map(RuleRef::toJson).toList());
        return json;
    }
}
