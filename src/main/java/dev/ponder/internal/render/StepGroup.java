package dev.ponder.internal.render;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Decision;
import dev.ponder.decision.RuleRef;
import dev.ponder.decision.Step;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Neighbouring steps that say the same of different subjects, told as one sentence. It works from the recorded
 * sentences alone, so users' rules are grouped as ours are.
 */
record StepGroup(List<Step> steps, String sentence) {
    Step first() {
        return steps.get(0);
    }

    /** Returns the ids of its steps: {@code 5} or {@code 5-12}. */
    String ids() {
        return first().id()
                + (steps.size() == 1 ? "" : "-" + steps.get(steps.size() - 1).id());
    }

    /** Returns where its rule stands, or that it is given. */
    String place() {
        RuleRef rule = first().rule();
        return rule == null ? "given" : rule.place();
    }

    static List<StepGroup> of(List<Step> steps, Decision decision) {
        Grouping grouping = new Grouping(decision);
        List<StepGroup> groups = new ArrayList<>();
        for (int next = 0;
                next < steps.size();
                next += groups.get(groups.size() - 1).steps().size()) {
            groups.add(grouping.longestAt(steps.subList(next, steps.size())));
        }
        return groups;
    }

    /** The shipped sentences already say what they rest on; a custom rule's may not. */
    static List<String> absencesToTell(Step step, Decision decision) {
        return step.rule() != null
                        && decision.rules().custom().contains(step.rule().file())
                ? step.absent()
                : List.of();
    }

    private static final class Grouping {
        private static final Map<String, String> PLURALS =
                Map.of(" is ", " are ", " was ", " were ", " has ", " have ");

        private final Decision decision;
        private final Set<Integer> givens;

        Grouping(Decision decision) {
            this.decision = decision;
            this.givens = decision.proof().stream()
                    .filter(Step::isGiven)
                    .map(Step::id)
                    .collect(Collectors.toSet());
        }

        StepGroup longestAt(List<Step> rest) {
            Step first = rest.get(0);
            int repeats = 1;
            while (repeats < rest.size() && repeats(first, rest.get(repeats), repeats)) {
                repeats++;
            }
            if (repeats > 1) {
                return new StepGroup(rest.subList(0, repeats), first.text());
            }
            String field = rest.size() > 1 && areAlike(first, rest.get(1), 1) ? subjectField(first, rest.get(1)) : "";
            List<String> frame = field.isEmpty() ? List.of() : frame(first, rest.get(1), field);
            if (frame.size() < 2) {
                return new StepGroup(List.of(first), first.text());
            }
            List<String> subjects = new ArrayList<>();
            for (Step step : rest) {
                String subject = step.fact().path(field).asText();
                if (!areAlike(first, step, subjects.size()) || !step.text().equals(String.join(subject, frame))) {
                    break;
                }
                subjects.add(subject);
            }
            // A made-up sentence shows the fact itself, where a bare list would read as one value.
            String each = first.text().endsWith(FactText.of(first.fact()) + ".") ? "each of " : "";
            return new StepGroup(
                    rest.subList(0, subjects.size()), String.join(each + Words.names(subjects), inPlural(frame)));
        }

        /** A firing that inserts several facts has the same sentence for each. */
        private static boolean repeats(Step first, Step other, int distance) {
            return other.id() == first.id() + distance
                    && first.rule() != null
                    && first.rule().equals(other.rule())
                    && first.text().equals(other.text())
                    && first.from().equals(other.from())
                    && first.absent().equals(other.absent());
        }

        private boolean areAlike(Step first, Step other, int distance) {
            return other.id() == first.id() + distance
                    && first.rule() != null
                    && Objects.equals(first.rule(), other.rule())
                    && first.type().equals(other.type())
                    && absencesToTell(other, decision).isEmpty()
                    && givensOf(first).equals(givensOf(other));
        }

        private List<Integer> givensOf(Step step) {
            return step.from().stream().filter(givens::contains).toList();
        }

        /** Returns the one field in which two facts differ, if it is text, and otherwise "". */
        private static String subjectField(Step one, Step other) {
            List<Map.Entry<String, JsonNode>> differing = one.fact().properties().stream()
                    .filter(field -> !field.getValue().equals(other.fact().path(field.getKey())))
                    .toList();
            return differing.size() == 1 && differing.get(0).getValue().isTextual()
                    ? differing.get(0).getKey()
                    : "";
        }

        /** Returns the words that two sentences share around their subjects, or none if they differ in more. */
        private static List<String> frame(Step one, Step other, String field) {
            String subject = one.fact().path(field).asText();
            String otherSubject = other.fact().path(field).asText();
            String text = one.text();
            String otherText = other.text();
            List<String> frame = new ArrayList<>();
            int start = 0;
            int i = 0;
            int j = 0;
            while (i < text.length() && j < otherText.length()) {
                if (standsAt(text, i, subject) && standsAt(otherText, j, otherSubject)) {
                    frame.add(text.substring(start, i));
                    i += subject.length();
                    j += otherSubject.length();
                    start = i;
                } else if (text.charAt(i++) != otherText.charAt(j++)) {
                    return List.of();
                }
            }
            frame.add(text.substring(start));
            return String.join(otherSubject, frame).equals(otherText) ? frame : List.of();
        }

        private static boolean standsAt(String text, int start, String word) {
            int end = start + word.length();
            return !word.isEmpty()
                    && text.startsWith(word, start)
                    && (start == 0 || !Character.isLetterOrDigit(text.charAt(start - 1)))
                    && (end == text.length() || !Character.isLetterOrDigit(text.charAt(end)));
        }

        private static List<String> inPlural(List<String> frame) {
            List<String> plural = new ArrayList<>(frame);
            for (int i = 1; i < frame.size(); i++) {
                for (Map.Entry<String, String> verb : PLURALS.entrySet()) {
                    if (frame.get(i).startsWith(verb.getKey())) {
                        plural.set(
                                i,
                                verb.getValue()
                                        + frame.get(i).substring(verb.getKey().length()));
                    }
                }
            }
            return plural;
        }
    }
}
