package dev.ponder.internal.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.codec.ObjectReader;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.internal.drools.Branch;
import dev.ponder.internal.drools.Session;
import dev.ponder.internal.json.FactText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Blanks;
import dev.ponder.internal.model.PackFile;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** One run's globals, and the steps that they give: one for each that is given, and one for each change to a result. */
final class Globals {
    private final LoadedRules rules;
    private final FactOrigins origins;
    private final Map<String, ResultGlobal> results = new LinkedHashMap<>();
    private final Map<String, Derivation> given = new HashMap<>();
    private final List<Derivation> changes = new ArrayList<>();

    Globals(LoadedRules rules, FactOrigins origins, Session session) {
        this.rules = rules;
        this.origins = origins;
        rules.source.spec().settings().globals().forEach((name, supply) -> {
            if (supply != PackFile.Supply.GIVEN) {
                Object value = Blanks.make(supply, rules.typeOfGlobal(name));
                session.global(name, value);
                if (supply == PackFile.Supply.RESULT) {
                    results.put(
                            name, new ResultGlobal(name, value, new Snapshot.View(any -> null, origins.fullNames())));
                }
            }
        });
    }

    void bring(Givens givens, ObjectReader reader, Session session) {
        for (String name : rules.globals(PackFile.Supply.GIVEN)) {
            Field value = givens.globalsField().get(name);
            session.global(name, reader.value(value, rules.typeOfGlobal(name)));
            state(
                    name,
                    Json.object().put("type", "Global").put("name", name).set("value", value.node()),
                    () -> "The problem states that " + name + " is " + FactText.of(value.node()) + ".");
        }
    }

    /** The puzzles' checkers know their own givens, and would reject this one. */
    void bring(Instant asOf) {
        if (rules.usesClock && rules.source.spec().own()) {
            state(
                    LoadedRules.AS_OF,
                    Json.object().put("type", "AsOf").put("time", asOf.toString()),
                    () -> "The decision is made as of " + asOf + ".");
        }
    }

    private void state(String name, JsonNode fact, Supplier<String> sentence) {
        Derivation step = origins.given(new Snapshot(fact.path("type").asText(), Map.of(), null), sentence);
        step.showAs(fact);
        given.put(name, step);
    }

    Map<String, Object> results() {
        Map<String, Object> values = new LinkedHashMap<>();
        results.forEach((name, result) -> values.put(name, result.value()));
        return values;
    }

    /** Adds the given globals that a rule names. A claim about the whole run also rests on all that went into the results. */
    void addPremises(Branch branch, List<Derivation> premises) {
        for (String name : rules.named.get(branch.index)) {
            Optional.ofNullable(given.get(name)).ifPresent(premises::add);
        }
        if (branch.citesAllGivens) {
            premises.addAll(changes);
        }
    }

    void afterFiring(Firing firing) {
        for (String name : rules.named.get(firing.branch().index)) {
            ResultGlobal result = results.get(name);
            for (Snapshot change : result == null ? List.<Snapshot>of() : result.changes()) {
                changes.add(origins.derive(
                        change,
                        firing,
                        () -> Objects.requireNonNullElseGet(
                                firing.ownSentence(change, true), () -> PlainSentence.ofGlobal(firing, change))));
            }
        }
    }
}
