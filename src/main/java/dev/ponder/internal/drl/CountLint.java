package dev.ponder.internal.drl;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.engine.Fact;
import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.model.Declaration;
import dev.ponder.internal.model.DrlFile;
import dev.ponder.internal.model.FactType;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.PackSpec;
import dev.ponder.internal.order.Footprint;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** In a deduction, equal conclusions count once. This finds a total of a type whose author has not said whether that is meant. */
record CountLint(RuleSet source, List<Footprint> rules, Map<FactType, Class<?>> declared, Consumer<Mistake> mistakes) {
    /** What is done with a list that makes it matter how often a fact is in it. */
    private static final Pattern COUNTS = Pattern.compile("\\b(size|for|while|stream|forEach)\\b");

    void check() {
        Set<Class<?>> asked = new HashSet<>();
        for (Footprint rule : rules) {
            if (!rule.isShipped()) {

                rule.readings().stream()
                        .filter(reading -> counts(rule, reading))
                        .forEach(reading -> merged(rule, reading, asked));
            }
        }
    }

    private boolean counts(Footprint rule, Reading reading) {
        if (source.spec().sameness() != PackSpec.Sameness.FIELDS
                || reading.use().compareTo(Reading.Use.LISTED) < 0) {
            return false;
        }
        String sentence = Objects.requireNonNullElse(rule.rule().sentence(), "");
        MaskedText code = new MaskedText(source.fileOf(rule.rule()));
        return reading.use() == Reading.Use.COUNTED
                || sentence.contains(".size")
                || COUNTS.matcher(code.of(rule.rule().span())).find()
                || source.models().stream()
                        .flatMap(file -> file.all(Declaration.Function.class).stream())
                        .anyMatch(function ->
                                code.word(function.name(), rule.rule().span()).isPresent());
    }

    private void merged(Footprint counter, Reading reading, Set<Class<?>> asked) {
        if (reading.type().isRecord()
                && !Fact.class.isAssignableFrom(reading.type())
                && isConcluded(reading.type())
                && asked.add(reading.type())) {
            mistakes.accept(
                    source.fileOf(counter.rule())
                            .mistakeIn(
                                    counter.rule(),
                                    "the rule " + quote(counter.rule().name()) + " counts or adds up the record "
                                            + reading.type().getSimpleName()
                                            + ", and two that are equal would count once; expected a declared type with a @key, or semantics: drools to count each"));
        }
        for (DrlFile file : source.models()) {
            for (Declaration.Type type : file.all(Declaration.Type.class)) {
                Class<?> made = declared.get(source.withRoles(type.type()));
                if (made != null
                        && reading.type().isAssignableFrom(made)
                        && source.goesByAllFields(type)
                        && isConcluded(made)
                        && asked.add(made)) {
                    String keys = type.type().fields().stream()
                            .map(field -> field.name() + " : " + field.type() + " @key")
                            .collect(Collectors.joining("  "));
                    mistakes.accept(
                            source.fileOf(counter.rule())
                                    .mistakeIn(
                                            counter.rule(),
                                            "the rule " + quote(counter.rule().name()) + " counts or adds up "
                                                    + type.name()
                                                    + ", and two that are equal would count once; expected its declaration ("
                                                    + type.type().place()
                                                    + ") to say which is meant: write " + keys
                                                    + " to count equal ones once, or that and a field which tells them apart, such as source : String @key, to count each"));
                }
            }
        }
    }

    private boolean isConcluded(Class<?> type) {
        return rules.stream()
                .filter(rule -> !rule.isShipped())
                .flatMap(rule -> Stream.concat(rule.writes().stream(), rule.guesses().stream()))
                .anyMatch(write -> write.inserts()
                        && (write.exact() ? write.type() == type : write.type().isAssignableFrom(type)));
    }
}
