package dev.ponder.internal.inquiry;

import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.NamedValues;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.order.Footprint;
import dev.ponder.internal.order.Write;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A rule that may make a wanted fact, and what its variables must then be.
 *
 * @param pins those that its consequence plainly puts into the wanted fields
 */
record Maker(Logic logic, List<Pin> pins) {
    private static final Pattern TOKEN = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|[(){}\\[\\],;]");
    private static final Pattern CONSTANT = Pattern.compile(
            "\"([^\"]*)\"|(-?\\d+(?:\\.\\d+)?)[LlDdFf]?|(true|false)|(?:\\p{Lu}\\w*\\.)+(\\p{Lu}[\\p{Lu}\\d_]*)|new (?:java\\.math\\.)?BigDecimal\\( ?\"?([-\\d.]+)\"? ?\\)");

    record Pin(String variable, List<String> path, Object value) {}

    /** Returns the rules that insert such a fact, or set one of its wanted fields. */
    static List<Maker> of(WantedFact wanted, List<Footprint> footprints, List<Logic> rules) {
        List<Maker> makers = new ArrayList<>();
        for (Footprint footprint : footprints) {
            Logic logic = rules.stream()
                    .filter(each -> each.rule().key().equals(footprint.rule().key()))
                    .findFirst()
                    .orElse(null);
            for (Write write : logic == null || footprint.rule().isBookkeeping()
                    ? List.<Write>of()
                    : Stream.concat(footprint.writes().stream(), footprint.guesses().stream())
                            .toList()) {
                boolean sets = write.effect().fields().keySet().stream()
                        .anyMatch(field -> field.equals(Effect.ALL)
                                ? !wanted.fields().isEmpty()
                                : wanted.fields().containsKey(field));
                if (logic != null
                        && mayBe(footprint, write, wanted.type())
                        && write.effect().kind() != Effect.Kind.DELETE
                        && (write.inserts() || sets)) {
                    pinsOf(wanted, write, logic.rule())
                            .map(pins -> new Maker(logic, pins))
                            .filter(maker -> makers.stream().noneMatch(maker::isSameAs))
                            .ifPresent(makers::add);
                }
            }
        }
        return makers;
    }

    /** A shipped rule whose text does not show what it makes, as the verdict's does not, makes nothing of a user's. */
    static boolean mayBe(Footprint rule, Write write, Class<?> type) {
        return rule.isShipped() ? type.equals(write.type()) : write.mayBe(type);
    }

    private boolean isSameAs(Maker other) {
        return logic.rule().key().equals(other.logic.rule().key()) && pins.equals(other.pins);
    }

    /** Returns nothing if the rule puts another constant into a wanted field. */
    private static Optional<List<Pin>> pinsOf(WantedFact wanted, Write write, Rule rule) {
        Map<String, String> written = expressionsOf(write, rule);
        List<Pin> pins = new ArrayList<>();
        for (Map.Entry<String, Object> field : wanted.fields().entrySet()) {
            String expression = written.getOrDefault(
                    field.getKey(), write.inserts() ? "" : write.effect().subject() + "." + field.getKey());
            Optional<String> constant = constantIn(expression);
            if (constant.isPresent() && !WantedFact.same(constant.get(), field.getValue())) {
                return Optional.empty();
            }
            List<String> path = NamedValues.in(expression).get(expression);
            if (constant.isEmpty() && path != null) {
                pins.add(new Pin(path.get(0), path.subList(1, path.size()), field.getValue()));
            }
        }
        return Optional.of(pins);
    }

    /** Returns the value of a literal or an enum's constant, as it would be typed. */
    static Optional<String> constantIn(String expression) {
        Matcher constant = CONSTANT.matcher(expression);
        return constant.matches() ? Optional.of(valueOf(constant)) : Optional.empty();
    }

    static Stream<String> constantsIn(String test) {
        return CONSTANT.matcher(test).results().map(Maker::valueOf);
    }

    private static String valueOf(MatchResult constant) {
        return IntStream.rangeClosed(1, constant.groupCount())
                .mapToObj(constant::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    /** Reads what the text puts into each field: by a constructor that takes them all, or by setters. */
    private static Map<String, String> expressionsOf(Write write, Rule rule) {
        Map<String, String> fields = new HashMap<>();
        int at = write.effect().offset() - rule.span().start();
        if (at < 0 || at >= rule.text().length()) {
            return fields;
        }
        String subject = Pattern.quote(write.effect().subject());
        Matcher made = Pattern.compile(
                        (write.effect().subject().isEmpty() ? "" : subject + "\\s*=\\s*") + "new\\s+[\\w.]+\\s*\\(")
                .matcher(rule.text());
        List<FactClass.Property> all = FactClass.of(write.type()).fields();
        List<String> arguments =
                write.inserts() && made.find(write.effect().subject().isEmpty() ? at : 0)
                        ? itemsAt(rule.text(), made.end())
                        : List.of();
        for (int i = 0; arguments.size() == all.size() && i < all.size(); i++) {
            fields.put(all.get(i).name(), arguments.get(i));
        }
        List<String> calls = new ArrayList<>();
        Pattern.compile(subject + "\\.(?=set\\p{Lu})")
                .matcher(rule.text())
                .results()
                .filter(any -> !write.effect().subject().isEmpty())
                .forEach(call -> calls.add(itemsAt(rule.text(), call.end()).get(0)));
        Matcher block = Pattern.compile("modify\\s*\\([^)]*\\)\\s*\\{")
                .matcher(rule.text())
                .region(at, rule.text().length());
        if (block.lookingAt()) {
            calls.addAll(itemsAt(rule.text(), block.end()));
        }
        for (String call : calls) {
            Pattern.compile("(?s)set(\\w+)\\s*\\((.*)\\)|(\\w+)\\s*=(.*)")
                    .matcher(call)
                    .results()
                    .limit(1)
                    .forEach(set -> fields.merge(
                            StringUtils.uncapitalize(set.group(set.group(1) == null ? 3 : 1)),
                            set.group(set.group(1) == null ? 4 : 2).strip(),
                            (one, other) -> write.inserts() || one.equals(other) ? other : ""));
        }
        return fields;
    }

    /** Splits at commas and semicolons, up to the bracket that closes. */
    private static List<String> itemsAt(String code, int start) {
        List<String> items = new ArrayList<>();
        int depth = 0;
        int from = start;
        for (Matcher token = TOKEN.matcher(code).region(start, code.length()); depth >= 0 && token.find(); ) {
            depth += "({[".contains(token.group()) ? 1 : ")}]".contains(token.group()) ? -1 : 0;
            if (depth < 0 || (depth == 0 && ",;".contains(token.group()))) {
                items.add(code.substring(from, token.start()).strip());
                from = token.end();
            }
        }
        return items.isEmpty() ? List.of("") : items;
    }
}
