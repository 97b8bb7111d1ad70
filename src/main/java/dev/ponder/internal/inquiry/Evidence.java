package dev.ponder.internal.inquiry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.codec.FactClass;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.NamedValues;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Effect;
import dev.ponder.internal.model.Formula;
import dev.ponder.internal.model.Logic;
import dev.ponder.internal.model.Need;
import dev.ponder.internal.referee.Frame;
import dev.ponder.internal.run.Derivation;
import dev.ponder.internal.run.Run;
import dev.ponder.search.Start;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;

/** Shows the values behind one run's tests, and finds the parts of the problem that they came from. */
final class Evidence {
    private static final int MOST_LEADS = 24;
    private static final Pattern JOIN = Pattern.compile("(?U)(\\w+) ?== ?(\\$?[\\w.]+)");

    private final Run run;
    private final JsonNode problem;
    private final IdentityHashMap<Object, String> pointers = new IdentityHashMap<>();

    /** The fields that tie facts together. To change one is to ask about someone else. */
    private final Set<String> ties = new HashSet<>(Set.of("id", "type", "@id"));

    /** The fields that rules set. But for a number, to give one another value is to skip those rules. */
    private final Set<String> set = new HashSet<>();

    /** What a test names, and where each is from. */
    record Values(ObjectNode json, List<String> pointers, List<Object> facts) {}

    Evidence(Run run, List<Logic> rules, JsonNode problem, List<Integer> positions) {
        this.run = run;
        this.problem = problem;
        for (int i = 0; i < run.brought().size(); i++) {
            pointers.putIfAbsent(run.brought().get(i).fact(), "/facts/" + positions.get(i));
            pointers.putIfAbsent(run.brought().get(i).step(), "/facts/" + positions.get(i));
        }
        for (Logic logic : rules) {
            logic.rule().consequence().effects().stream()
                    .filter(effect -> effect.kind() == Effect.Kind.MODIFY || effect.kind() == Effect.Kind.BARE_SETTER)
                    .forEach(effect -> set.addAll(effect.fields().keySet()));
            for (Formula test : logic.all(Need.Stored.class)
                    .flatMap(pattern -> pattern.joins().stream())
                    .filter(each -> JOIN.matcher(each.text()).matches())
                    .toList()) {
                ties.add(test.text().split(" ?==", -1)[0]);
                logic.all(Need.Pattern.class)
                        .flatMap(pattern -> pattern.shape().bindings().stream())
                        .filter(binding -> test.inputs().contains(binding.variable()))
                        .forEach(binding -> ties.add(binding.field()));
            }
        }
    }

    /** Returns the number of a variable that has a value, or -1. Inside a group, Drools adds to its name. */
    static int variable(String name, Frame frame) {
        List<String> names = frame.logic.variables();
        return IntStream.range(0, names.size())
                .filter(i -> frame.has(i)
                        && names.get(i).replaceFirst("_\\d+_sCoPe$", "").equals(name))
                .findFirst()
                .orElse(-1);
    }

    /** The object is that of the test's pattern. */
    Values valuesIn(String test, Frame frame, @Nullable Object object) {
        Values values = new Values(Json.object(), new ArrayList<>(), new ArrayList<>());
        NamedValues.in(test).forEach((label, written) -> {
            int variable = variable(written.get(0), frame);
            Object owner = variable < 0 ? object : frame.get(variable);
            List<String> path = written.subList(variable >= 0 || written.get(0).equals("this") ? 1 : 0, written.size());
            Object value = NamedValues.follow(owner, path);
            if (value == NamedValues.UNSHOWN && path.size() == 1) {
                value = workedOut(owner, path.get(0));
            }
            if ((value == null && (owner != null || variable >= 0)) || NamedValues.isSmall(value)) {
                values.json.set(label, FactWriter.json(value == null ? null : Snapshot.of(value)));
            }
            Need.Binding binding =
                    variable < 0 ? null : frame.bindingOf(variable).orElse(null);
            if (binding != null) {
                owner = frame.get(binding.value().inputs().get(0));
                path = Stream.concat(Stream.of(binding.field()), path.stream()).toList();
            }
            String place =
                    frame.logic.globals().contains(variable) ? "/globals/" + written.get(0) : pointers.get(owner);
            String pointer = place
                    + path.stream()
                            .map(field -> "/" + FactClass.Property.key(field))
                            .collect(Collectors.joining());
            if (place != null && problem.at(pointer).isValueNode()) {
                values.pointers.add(pointer);
            }
            if (owner != null) {
                values.facts.add(owner);
            }
        });
        return values;
    }

    /** A test may name a getter that has no field behind it. */
    private static @Nullable Object workedOut(@Nullable Object owner, String name) {
        Method getter = owner == null
                ? null
                : Stream.of("get", "is")
                        .map(prefix -> MethodUtils.getAccessibleMethod(
                                owner.getClass(), prefix + StringUtils.capitalize(name)))
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
        try {
            return getter == null ? NamedValues.UNSHOWN : getter.invoke(owner);
        } catch (ReflectiveOperationException e) {
            return NamedValues.UNSHOWN;
        }
    }

    List<Derivation> stepsOf(Collection<Object> facts) {
        return facts.stream()
                .map(run.origins()::originOf)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Returns the fields that a test names, and then the numbers, flags and dates of the givens that its facts rest on. */
    List<Miss.Lead> leads(List<String> named, List<Derivation> steps, List<String> hints) {
        return Stream.concat(named.stream(), givensBehind(steps).flatMap(this::fieldsAt))
                .filter(pointer -> problem.at(pointer).isNumber()
                        || !set.contains(pointer.substring(pointer.lastIndexOf('/') + 1)))
                .distinct()
                .limit(MOST_LEADS)
                .map(pointer -> new Miss.Lead(pointer, hints))
                .toList();
    }

    /** Returns how some facts might be kept away: by another value in a given behind them, or else without the last such given. */
    List<Miss.Lead> leadsAgainst(List<Derivation> steps) {
        List<String> givens = givensBehind(steps).toList();
        List<Miss.Lead> without = givens.stream()
                .limit(3)
                .map(pointer -> new Miss.Lead(pointer, List.<String>of()))
                .toList();
        List<String> hints = Derivation.proofOf(steps).stream()
                .flatMap(step -> Stream.concat(step.checks().stream(), Stream.of(step.text()))
                        .filter(any -> !step.isGiven()))
                .flatMap(Maker::constantsIn)
                .filter(NumberUtils::isParsable)
                .distinct()
                .limit(4)
                .toList();
        return Stream.concat(leads(List.of(), steps, hints).stream(), without.stream())
                .toList();
    }

    private Stream<String> givensBehind(List<Derivation> steps) {
        List<Derivation> all = new ArrayList<>(Derivation.ancestryOf(steps));
        Collections.reverse(all);
        return all.stream().map(pointers::get).filter(Objects::nonNull);
    }

    private Stream<String> fieldsAt(String pointer) {
        JsonNode value = problem.at(pointer);
        if (value.isArray()) {
            return IntStream.range(0, value.size()).boxed().flatMap(i -> fieldsAt(pointer + "/" + i));
        }
        return value.isObject()
                ? value.propertyStream()
                        .map(Map.Entry::getKey)
                        .filter(field -> !ties.contains(field) && field.matches("(?U)\\w+"))
                        .flatMap(field -> fieldsAt(pointer + "/" + field))
                : Stream.of(pointer)
                        .filter(any -> value.isBoolean() || NearValues.of(value).isPresent());
    }

    /** Returns whether the facts of a type are the states of a search, which come and go as it goes on. */
    boolean isState(Class<?> type) {
        return run.session().facts(Start.class).stream().anyMatch(start -> type.isInstance(start.state()));
    }

    /** Returns whether a fact is given, and is not the only one of its type. */
    boolean isOneOfSeveral(Object fact) {
        return pointers.containsKey(fact)
                && run.brought().stream()
                                .filter(each -> each.fact().getClass() == fact.getClass())
                                .limit(2)
                                .count()
                        > 1;
    }
}
