package dev.ponder.internal.inquiry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.explain.WhyNot;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Formula;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.TableRow;
import dev.ponder.internal.referee.Frame;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Words each kind of thing that can be in one rule's way. */
record Obstacles(Rule rule, Evidence evidence) {
    /** What it costs to lack a fact that no rule makes. */
    private static final double NOT_GIVEN = 2.5;

    /** The parts are the facts of the totals that the rule has taken so far. */
    Miss.Obstacle failed(
            String test, Frame frame, @Nullable Object object, List<Object> parts, List<Miss> deeper, boolean isTotal) {
        Evidence.Values values = evidence.valuesIn(test, frame, object);
        List<Object> facts = new ArrayList<>(values.facts());
        facts.addAll(parts);
        List<Derivation> steps = evidence.stepsOf(facts);
        List<String> hints = Stream.concat(
                        Maker.constantsIn(test),
                        values.json()
                                .valueStream()
                                .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
                                .map(JsonNode::asText))
                .distinct()
                .toList();
        List<String> shown = values.json()
                .propertyStream()
                .map(value -> value.getKey() + " is " + FactText.of(value.getValue()))
                .toList();
        String subject = values.json().size() == 1 ? values.json().fieldNames().next() : null;
        String found = subject != null && test.matches("!?" + Pattern.quote(subject) + "( .*)?")
                ? "it is " + FactText.of(values.json().get(subject))
                : shown.isEmpty()
                        ? "that does not hold" + (object == null ? "" : " of " + FactWriter.brief(object))
                        : Words.and(shown);
        double cost = deeper.isEmpty() || isTotal
                ? 1 + distance(hints) / 4
                : Math.min(deeper.get(0).cost(), 1.3);
        TableRow row = rule.row();
        TableRow.Entry entry = row == null ? null : row.behind(test).orElse(null);
        String cell = row == null || entry == null ? null : row.cellOf(entry);
        String place = entry == null
                ? ""
                : " ("
                        + StringUtils.normalizeSpace(entry.column().label()
                                + (entry.column().label().isEmpty() ? "" : ", ") + "cell " + cell)
                        + ")";
        return new Miss.Obstacle(
                "needs " + test + place + ", and " + found
                        + (object != null && !shown.isEmpty() && evidence.isOneOfSeveral(object)
                                ? " in " + FactWriter.brief(object)
                                : ""),
                new WhyNot.Blocked(rule.ref(), test, values.json(), cell),
                deeper,
                steps.stream()
                        .filter(step -> step.rule() != null || parts.size() > 0)
                        .toList(),
                evidence.leads(values.pointers(), steps, hints),
                cost);
    }

    /** Returns from 0 to 1, by how far apart the nearest two numbers are. */
    private static double distance(List<String> values) {
        double[] numbers = values.stream()
                .filter(NumberUtils::isParsable)
                .mapToDouble(Double::parseDouble)
                .sorted()
                .toArray();
        return IntStream.range(1, numbers.length)
                .mapToDouble(i -> (numbers[i] - numbers[i - 1])
                        / (Math.abs(numbers[i]) + Math.abs(numbers[i - 1]) + Double.MIN_VALUE))
                .min()
                .orElse(1);
    }

    Miss.Obstacle lacks(WantedFact wanted, List<Miss> deeper, boolean isMade) {
        String words = "needs " + WantedFact.withArticle(wanted.words());
        return deeper.isEmpty()
                ? new Miss.Obstacle(
                        words
                                + (evidence.isState(wanted.type())
                                        ? ", and the search reached none that would do"
                                        : isMade ? ", and no rule gives one" : ", and the problem has none"),
                        new WhyNot.Blocked(rule.ref(), "exists " + wanted.words(), Json.object()),
                        deeper,
                        List.of(),
                        List.of(),
                        NOT_GIVEN)
                : new Miss.Obstacle(
                        words, null, deeper, List.of(), List.of(), deeper.get(0).cost());
    }

    Miss.Obstacle present(Need.None absence, Frame frame, List<Object> witnesses) {
        String pattern = absence.walk()
                .filter(Need.Pattern.class::isInstance)
                .map(each -> textOf((Need.Pattern) each))
                .collect(Collectors.joining(" and "));
        String test = "not "
                + (pattern.isEmpty()
                        ? absence.walk()
                                .filter(Need.Call.class::isInstance)
                                .map(call -> ((Need.Call) call).query())
                                .findFirst()
                                .orElse("eval")
                        : pattern);
        ObjectNode values = Json.object();
        witnesses.forEach(fact -> values.set(fact.getClass().getSimpleName(), FactWriter.fact(Snapshot.of(fact))));
        List<Derivation> steps = evidence.stepsOf(witnesses);
        return new Miss.Obstacle(
                "needs there to be no" + withValues(test.substring("not".length()), frame) + ", and there is "
                        + (witnesses.isEmpty()
                                ? "one"
                                : Words.and(witnesses.stream()
                                        .map(FactWriter::brief)
                                        .toList())),
                new WhyNot.Blocked(rule.ref(), test, values),
                List.of(),
                steps,
                evidence.leadsAgainst(steps),
                1.3);
    }

    private String withValues(String test, Frame frame) {
        ObjectNode values = evidence.valuesIn(test, frame, null).json();
        return Pattern.compile("(?U)\\$[\\w.]+")
                .matcher(test)
                .replaceAll(name -> Matcher.quoteReplacement(
                        values.has(name.group()) ? values.get(name.group()).toString() : name.group()));
    }

    private static String textOf(Need.Pattern pattern) {
        String tests = pattern.shape().tests().stream()
                .map(Formula::text)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(", "));
        return pattern.shape().type().getSimpleName() + (tests.isEmpty() ? "" : "( " + tests + " )");
    }

    /** Something that no test shows. */
    Miss.Obstacle other(String words, String test, List<Derivation> steps, double cost) {
        return new Miss.Obstacle(
                words,
                new WhyNot.Blocked(rule.ref(), test, Json.object()),
                List.of(),
                steps,
                evidence.leadsAgainst(steps),
                cost);
    }

    /** For a match that had no turn. Its dates are a matter of the problem's {@code asOf}. */
    Miss.Obstacle heldBack(Logic.Turns turns, String cause) {
        List<String> dates = Stream.of(turns.effective(), turns.expires())
                .filter(Objects::nonNull)
                .map(date -> date.toString().substring(0, "2026-01-01".length()))
                .toList();
        return new Miss.Obstacle(
                "matched, but " + cause,
                new WhyNot.Blocked(
                        rule.ref(), StringUtils.substringBefore(cause, ", and the decision is as of"), Json.object()),
                List.of(),
                List.of(),
                dates.isEmpty() ? List.of() : List.of(new Miss.Lead("/asOf", dates)),
                0.5);
    }
}
