package dev.ponder.internal.drl;

import static dev.ponder.internal.text.Words.quote;

import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.drools.Reading;
import dev.ponder.internal.model.Clause;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.model.Span;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.order.Write;
import dev.ponder.internal.text.Words;
import dev.ponder.search.Move;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a change to a fact that some condition would not see. */
record ChangeLint(RuleSet source, List<Footprint> rules, Consumer<Mistake> mistakes) {
    void check() {
        List<Write> modifies = rules.stream()
                .flatMap(rule -> rule.writes().stream())
                .filter(write -> write.effect().kind() == Effect.Kind.MODIFY)
                .toList();
        for (Footprint rule : rules) {
            if (!rule.isShipped()) {
                bareSetters(rule);
                rule.readings().stream().map(Reading::type).distinct().forEach(type -> heldFacts(rule, type, modifies));
            }
        }
    }

    private void bareSetters(Footprint writer) {
        for (Write write : writer.writes()) {
            Effect effect = write.effect();
            if (effect.kind() == Effect.Kind.BARE_SETTER
                    && writer.compiled().facts().containsKey(effect.subject())
                    && writer.rule().consequence().effects().contains(effect)
                    // To change a state is an error however it is done, and the run says so.
                    && !writer.rule().consequence().concludes(Move.class)) {
                String field = effect.fields().keySet().iterator().next();
                Footprint.readerOf(write.type(), field, rules)
                        .ifPresent(reader -> mistakes.accept(source.fileOf(writer.rule())
                                .mistakeAt(
                                        effect.offset(),
                                        "the rule " + quote(writer.rule().name()) + " changes " + field
                                                + " unseen, though "
                                                + (reader.name()
                                                                .equals(writer.rule()
                                                                        .name())
                                                        ? "its own condition"
                                                        : reader.ref().describe())
                                                + " reads it; expected modify( " + effect.subject() + " ) { "
                                                + callAt(writer.rule(), effect.offset()) + " }")));
            }
        }
    }

    private String callAt(Rule rule, int offset) {
        MaskedText code = new MaskedText(source.fileOf(rule));
        String text = code.file().text();
        return text.substring(offset, code.partnerOf(text.indexOf('(', offset)) + 1)
                .replaceAll("\\s*\n\\s*", " ");
    }

    /** Drools tests a pattern again when its own fact is modified, but not when one that this refers to is. */
    private void heldFacts(Footprint reader, Class<?> holder, List<Write> modifies) {
        for (FactClass.Property link : FactClass.of(holder).fields()) {
            Class<?> held = link.rawType();
            List<String> fields = modifies.stream()
                    .filter(write -> write.type() == held)
                    .flatMap(write -> write.effect().fields().keySet().stream())
                    .distinct()
                    .toList();
            if (fields.isEmpty() || !mayHoldFact(holder, held)) {
                continue;
            }
            MaskedText code = new MaskedText(source.fileOf(reader.rule()));
            List<Span> clauses =
                    reader.rule().clauses().stream().map(Clause::span).toList();
            String ways = clauses.stream()
                    .flatMap(span -> code.all("([\\w$]+)\\s*:\\s*" + link.name() + "\\s*[,)]", span).stream())
                    .map(bound -> "|" + Pattern.quote(bound.group(1)))
                    .collect(Collectors.joining("", spelt(link.name()), ""));
            for (String field : fields) {
                clauses.stream()
                        .flatMap(span -> code
                                .first(
                                        "(?<![\\w$])(?:" + ways + ")!?\\.(?:"
                                                + (field.equals(Effect.ALL) ? "\\w+" : spelt(field)) + ")(?!\\w)",
                                        span)
                                .stream())
                        .findFirst()
                        .ifPresent(path -> mistakes.accept(code.mistake(
                                path.start(),
                                "the rule " + quote(reader.rule().name()) + " reads " + path.group()
                                        + ", and would not see a modify of that " + held.getSimpleName()
                                        + "; expected a pattern of its own for it, as in $held : "
                                        + held.getSimpleName() + "( ... ) " + holder.getSimpleName() + "( "
                                        + link.name() + " == $held )")));
            }
        }
    }

    private static String spelt(String field) {
        return field + "|get" + Words.capitalize(field) + "\\(\\)";
    }

    /** What a problem brings inside a fact is no fact itself, so only a rule can put one there. */
    private boolean mayHoldFact(Class<?> holder, Class<?> held) {
        return rules.stream()
                .anyMatch(rule -> rule.writes().stream()
                                .anyMatch(write ->
                                        write.type() == holder && write.effect().kind() != Effect.Kind.DELETE)
                        && (rule.writes().stream().anyMatch(write -> write.type() == held && write.inserts())
                                || rule.compiled().facts().entrySet().stream()
                                        .anyMatch(fact -> fact.getValue() == held
                                                && !fact.getKey().startsWith("GENERATED"))));
    }
}
