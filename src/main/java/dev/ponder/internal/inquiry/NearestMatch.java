package dev.ponder.internal.inquiry;

import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.NamedValues;
import dev.ponder.internal.model.Formula;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.model.Rule;
import dev.ponder.internal.referee.Found;
import dev.ponder.internal.referee.Frame;
import dev.ponder.internal.referee.Held;
import dev.ponder.internal.referee.MatchFinder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Goes through one rule's conditions as the referee does, but on past those that fail, and keeps the way with the least in it. */
final class NearestMatch {
    /** After so many steps the best way so far will do. */
    private static final int MOST_STEPS = 5_000;

    private static final Pattern EQUALITY = Pattern.compile("(?U)(\\w+) ?== ?([^=|&]+)|(!?)(\\w+)");

    private final MissFinder misses;
    private final MatchFinder finder;
    private final Maker maker;
    private final Obstacles words;
    private @Nullable Way best;
    private int steps;
    private int calls;

    /**
     * @param parts the facts of the totals that have been taken
     * @param addends the kinds of fact that those are over
     */
    record Way(Found found, List<Miss.Obstacle> obstacles, List<Object> parts, List<WantedFact> addends) {
        double cost() {
            return obstacles.stream().mapToDouble(Miss.Obstacle::cost).sum();
        }

        Way at(Found next) {
            return new Way(next, obstacles, parts, addends);
        }

        Way past(List<Miss.Obstacle> more) {
            return new Way(
                    found, Stream.concat(obstacles.stream(), more.stream()).toList(), parts, addends);
        }
    }

    NearestMatch(MissFinder misses, Maker maker) {
        this.misses = misses;
        this.finder = misses.referee.finder;
        this.maker = maker;
        this.words = new Obstacles(maker.logic().rule(), misses.evidence);
    }

    Way find() {
        Way start =
                new Way(Found.nothing(misses.referee.memory.frameFor(maker.logic())), List.of(), List.of(), List.of());
        walk(List.of(maker.logic().conditions()), start);
        return best != null
                ? best
                : start.past(
                        List.of(words.other("has no match that would give that", "its consequence", List.of(), 3)));
    }

    private void walk(List<Need> needs, Way way) {
        misses.budget.checkTime();
        if (best != null && (way.cost() >= best.cost() || ++steps > MOST_STEPS)) {
            return;
        }
        if (needs.isEmpty()) {
            best = way;
            return;
        }
        Need need = needs.get(0);
        List<Need> rest = needs.subList(1, needs.size());
        Frame frame = way.found.frame();
        if (need instanceof Need.All || need instanceof Need.Some) {
            walk(Stream.concat(need.parts().stream(), rest.stream()).toList(), way);
        } else if (need instanceof Need.Any) {
            need.parts()
                    .forEach(part ->
                            walk(Stream.concat(Stream.of(part), rest.stream()).toList(), way));
        } else if (need instanceof Need.Pattern pattern) {
            choicesFor(pattern, way).forEach(choice -> walk(rest, choice));
        } else if (need instanceof Need.Eval eval) {
            walk(
                    rest,
                    passes(eval.test(), frame)
                            ? way
                            : way.past(List.of(failed(textOf(eval), frame, null, way, List.of()))));
        } else if (need instanceof Need.Then || need instanceof Need.If) {
            branch(need, rest, way);
        } else if (!(need instanceof Need.Call) && !canTell(need, frame)) {
            walk(rest, way);
        } else if (need instanceof Need.None none) {
            walk(rest, way.past(against(none, way)));
        } else {
            gather(need, rest, way);
        }
    }

    /** Any consequence will do, so a match that reaches one that breaks is whole. */
    private void branch(Need need, List<Need> rest, Way way) {
        Need.Then then =
                need instanceof Need.If branch ? MatchFinder.chosen(branch, way.found.frame()) : (Need.Then) need;
        walk(then != null && then.breaks() ? List.of() : rest, way);
    }

    /** For a total or a query: goes on with what it gives or, if that is nothing, with what it lacks. */
    private void gather(Need need, List<Need> rest, Way way) {
        List<Object> parts = new ArrayList<>(way.parts);
        List<WantedFact> addends = new ArrayList<>(way.addends);
        if (need instanceof Need.Total total) {
            finder.each(total.over(), Found.nothing(way.found.frame()), part -> {
                part.facts().forEach(held -> parts.add(held.fact));
                return false;
            });
            total.walk()
                    .filter(Need.Stored.class::isInstance)
                    .limit(1)
                    .forEach(pattern -> addends.add(wantedBy((Need.Stored) pattern, way.found.frame())));
        }
        List<Found> results = new ArrayList<>();
        finder.each(need, way.found, result -> results.add(result) && results.size() >= MOST_STEPS);
        results.stream()
                .filter(result -> fitsPins(result.frame()))
                .forEach(result -> walk(rest, new Way(result, way.obstacles, parts, addends)));
        if (results.isEmpty() && need instanceof Need.Call call) {
            walk(
                    rest,
                    way.past(
                            calls > 0
                                    ? List.of(words.other(
                                            "needs the query " + call.query() + " to hold", call.query(), List.of(), 2))
                                    : within(
                                            finder.query(call).conditions(),
                                            finder.enter(call, way.found.frame()),
                                            1)));
        } else if (results.isEmpty()) {
            walk(rest, way.past(within(need.parts().get(0), way.found.frame(), calls)));
        }
    }

    private List<Miss.Obstacle> within(Need need, Frame frame, int queries) {
        NearestMatch inside = new NearestMatch(misses, new Maker(maker.logic(), List.of()));
        inside.calls = queries;
        inside.walk(List.of(need), new Way(Found.nothing(frame), List.of(), List.of(), List.of()));
        return inside.best == null ? List.of() : inside.best.obstacles;
    }

    /** A {@code forall} is told by what its exception lacks. */
    private List<Miss.Obstacle> against(Need.None none, Way way) {
        List<Found> witnesses = new ArrayList<>(1);
        if (!finder.each(none.of(), Found.nothing(way.found.frame()), witnesses::add)) {
            return List.of();
        }
        Found witness = witnesses.get(0);
        List<Miss.Obstacle> lacked =
                witness.need() instanceof Need.None inner ? within(inner.of(), witness.frame(), calls) : List.of();
        return lacked.isEmpty()
                ? List.of(words.present(
                        none,
                        way.found.frame(),
                        witness.facts().stream().map(held -> held.fact).toList()))
                : lacked;
    }

    /** Returns whether all the variables that a group takes from outside have values. One of a missing fact has none. */
    private static boolean canTell(Need group, Frame frame) {
        Set<Integer> inner = new HashSet<>();
        List<Formula> formulas = new ArrayList<>();
        group.walk().forEach(need -> {
            if (need instanceof Need.Pattern pattern) {
                inner.add(pattern.shape().variable());
                pattern.shape().bindings().forEach(binding -> inner.add(binding.variable()));
                formulas.addAll(pattern.shape().tests());
            } else if (need instanceof Need.Total total) {
                inner.add(total.keyVariable());
                total.sums().forEach(sum -> inner.add(sum.variable()));
            } else if (need instanceof Need.Eval eval) {
                formulas.add(eval.test());
            }
        });
        return formulas.stream()
                .flatMap(formula -> formula.inputs().stream())
                .allMatch(input -> inner.contains(input) || frame.has(input));
    }

    /** Returns the ways on from a pattern, cheapest first: with each object that is about the right thing, or with none. */
    private List<Way> choicesFor(Need.Pattern pattern, Way way) {
        Frame before = way.found.frame();
        WantedFact wanted = wantedBy(pattern, before);
        boolean made = pattern instanceof Need.Stored && misses.isInserted(wanted.type());
        List<Way> choices = new ArrayList<>();
        for (Object item : itemsOf(pattern, before)) {
            Frame frame = before.copy();
            frame.put(pattern.shape(), item);
            List<Formula> failing = failing(pattern, frame);
            if (fitsPins(frame) && failing.stream().noneMatch(test -> picksOut(test, pattern, made))) {
                Held held = pattern instanceof Need.Stored stored
                        ? misses.referee.memory.find(item, stored.entryPoint())
                        : null;
                boolean hopeless = best != null && way.cost() + failing.size() / 2.0 >= best.cost();
                if (!hopeless) {
                    choices.add(way.at(way.found.and(pattern, frame, held))
                            .past(failing.stream()
                                    .map(test -> failed(
                                            textOf(test, pattern, frame),
                                            frame,
                                            item,
                                            way,
                                            setters(test, pattern, item)))
                                    .toList()));
                }
                if (choices.size() >= MOST_STEPS && failing.isEmpty()) {
                    break;
                }
            }
        }
        boolean unknown = pattern instanceof Need.From from
                ? !before.canTell(from.source())
                : pattern instanceof Need.Known && !before.has(pattern.shape().variable());
        if (unknown) {
            choices.add(way);
        } else if (choices.isEmpty()
                || (made
                        && choices.stream().allMatch(choice -> choice.cost() > way.cost())
                        && !misses.of(wanted).isEmpty())) {
            Miss.Obstacle lack =
                    words.lacks(wanted, pattern instanceof Need.Stored ? misses.of(wanted) : List.of(), made);
            choices.add(way.at(way.found.and(pattern, assuming(wanted, pattern, before), null))
                    .past(List.of(lack)));
        }
        choices.sort(Comparator.comparingDouble(Way::cost));
        return choices;
    }

    private List<@Nullable Object> itemsOf(Need.Pattern pattern, Frame frame) {
        try {
            return finder.itemsOf(pattern, frame);
        } catch (NullPointerException e) {
            return List.of();
        }
    }

    /** A test that fails may be what guards the next, so one that throws is where they end. */
    private static List<Formula> failing(Need.Pattern pattern, Frame frame) {
        List<Formula> failing = new ArrayList<>(0);
        for (Formula test : pattern.shape().tests()) {
            try {
                if (!frame.passes(test)) {
                    failing.add(test);
                }
            } catch (RuntimeException e) {
                return failing.isEmpty() ? List.of(test) : failing;
            }
        }
        return failing;
    }

    private static boolean passes(Formula test, Frame frame) {
        try {
            return frame.passes(test);
        } catch (RuntimeException e) {
            return false;
        }
    }

    /** Returns whether a test says which fact is meant, so that one which fails it is no near miss but another fact. */
    private boolean picksOut(Formula test, Need.Pattern pattern, boolean made) {
        Matcher equality = EQUALITY.matcher(test.text());
        boolean joins = pattern instanceof Need.Stored stored && stored.joins().contains(test);
        return test.text().isEmpty()
                ? joins
                : equality.matches()
                        && equality.group(1) != null
                        && (joins || (made && !misses.isSet(pattern.shape().type(), equality.group(1))));
    }

    /** Returns the rules that might have set a field as a test wants it. */
    private List<Miss> setters(Formula test, Need.Pattern pattern, @Nullable Object fact) {
        Map<String, Object> fields = equalitiesIn(List.of(test), null);
        if (fact == null
                || fields.isEmpty()
                || !misses.isSet(
                        pattern.shape().type(), fields.keySet().iterator().next())) {
            return List.of();
        }
        FactClass.of(fact.getClass()).fields().stream()
                .filter(field -> !misses.isSet(fact.getClass(), field.name()) && field.get(fact) instanceof String)
                .limit(1)
                .forEach(field -> fields.put(field.name(), Objects.requireNonNull(field.get(fact))));
        return misses.of(new WantedFact(pattern.shape().type(), fields));
    }

    private Miss.Obstacle failed(String test, Frame frame, @Nullable Object object, Way way, List<Miss> setters) {
        boolean ofTotal = frame.logic
                .all(Need.Total.class)
                .flatMap(total -> total.sums().stream())
                .filter(sum -> frame.has(sum.variable()))
                .anyMatch(sum -> frame.get(sum.variable()) == object
                        || NamedValues.in(test).values().stream()
                                .anyMatch(path -> Evidence.variable(path.get(0), frame) == sum.variable()));
        List<Miss> deeper = !ofTotal
                ? setters
                : way.addends.stream()
                        .flatMap(addend -> misses.of(addend).stream())
                        .filter(miss -> miss.obstacles().stream()
                                .noneMatch(each -> each.words().startsWith(MissFinder.FIRED)))
                        .toList();
        return misses.noting(
                words.failed(test, frame, object, ofTotal ? way.parts : List.of(), deeper, ofTotal), test, object);
    }

    /** Drools keeps no text for a test in a query, or for an {@code eval}. */
    private static String textOf(Formula test, Need.Pattern pattern, Frame frame) {
        Rule rule = frame.logic.rule();
        return !test.text().isEmpty()
                ? test.text()
                : rule.patterns()
                        .filter(each ->
                                each.simpleType().equals(pattern.shape().type().getSimpleName()))
                        .map(each -> StringUtils.normalizeSpace(rule.text(each.constraints())))
                        .findFirst()
                        .orElse("a test of " + pattern.shape().type().getSimpleName());
    }

    private String textOf(Need.Eval eval) {
        List<String> written =
                maker.logic().rule().evals().map(StringUtils::normalizeSpace).toList();
        int position = maker.logic().conditions().parts().stream()
                .filter(Need.Eval.class::isInstance)
                .toList()
                .indexOf(eval);
        return !eval.test().text().isEmpty()
                ? eval.test().text()
                : position >= 0 && position < written.size() ? written.get(position) : "its eval";
    }

    private WantedFact wantedBy(Need.Pattern pattern, Frame frame) {
        Map<String, Object> fields = equalitiesIn(pattern.shape().tests(), frame);
        for (Maker.Pin pin : maker.pins()) {
            pattern.shape().bindings().stream()
                    .filter(binding -> pin.path().isEmpty()
                            && !binding.field().isEmpty()
                            && isNamed(binding.variable(), pin, frame))
                    .forEach(binding -> fields.putIfAbsent(binding.field(), pin.value()));
            if (pin.path().size() == 1 && isNamed(pattern.shape().variable(), pin, frame)) {
                fields.putIfAbsent(pin.path().get(0), pin.value());
            }
        }
        fields.keySet()
                .removeIf(field ->
                        FactClass.of(pattern.shape().type()).field(field).isEmpty());
        return new WantedFact(pattern.shape().type(), fields);
    }

    private static boolean isNamed(int variable, Maker.Pin pin, Frame frame) {
        return frame.logic.variables().get(variable).equals(pin.variable());
    }

    private static Map<String, Object> equalitiesIn(List<Formula> tests, @Nullable Frame frame) {
        Map<String, Object> fields = new LinkedHashMap<>();
        for (Formula test : tests) {
            Matcher equality = EQUALITY.matcher(test.text());
            if (equality.matches() && equality.group(1) == null) {
                fields.put(equality.group(4), equality.group(3).isEmpty());
            } else if (equality.matches()) {
                String other = equality.group(2).strip();
                List<String> path = NamedValues.in(other).getOrDefault(other, List.of(""));
                int variable = frame == null ? -1 : Evidence.variable(path.get(0), frame);
                Object value = frame == null || variable < 0
                        ? Maker.constantIn(other).orElse(null)
                        : NamedValues.follow(frame.get(variable), path.subList(1, path.size()));
                if (value != null && value != NamedValues.UNSHOWN) {
                    fields.put(equality.group(1), value);
                }
            }
        }
        return fields;
    }

    /** Binds what is known of a fact that is missing, so that the later conditions are about the same thing. */
    private static Frame assuming(WantedFact wanted, Need.Pattern pattern, Frame before) {
        Frame frame = before;
        for (Need.Binding binding : pattern.shape().bindings()) {
            Object value = wanted.fields().get(binding.field());
            if (FactClass.of(wanted.type())
                    .field(binding.field())
                    .filter(field ->
                            ClassUtils.primitiveToWrapper(field.rawType()).isInstance(value))
                    .isPresent()) {
                frame = frame.with(binding.variable(), value);
            }
        }
        return frame;
    }

    private boolean fitsPins(Frame frame) {
        return maker.pins().stream().allMatch(pin -> {
            int variable = Evidence.variable(pin.variable(), frame);
            boolean total = frame.logic
                    .all(Need.Total.class)
                    .flatMap(each -> each.sums().stream())
                    .anyMatch(sum -> sum.variable() == variable);
            Object value =
                    variable < 0 || total ? NamedValues.UNSHOWN : NamedValues.follow(frame.get(variable), pin.path());
            return value == NamedValues.UNSHOWN || WantedFact.same(pin.value(), value);
        });
    }
}
