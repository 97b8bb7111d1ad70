package dev.ponder.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.trace.TraceEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Short ways to write a pack {@code p} and its problems, and to read its answers. */
public final class OwnRules {
    public static final String HEADER = "package p; import java.math.*; import java.util.*;\n";

    private OwnRules() {}

    /** The DRL starts on line 2 of p/p.drl. */
    public static Ponder pack(String drl) {
        return Ponder.builder().rules(Map.of("p/p.drl", HEADER + drl)).lazily().build();
    }

    /** Takes facts written as {@code Debt{name:'x',owed:5}}, with commas between. */
    public static Decision decide(Ponder ponder, String facts) {
        return ponder.decide("p", "{\"facts\":[" + json(facts) + "]}");
    }

    public static String json(String facts) {
        return Fixtures.quoted(
                facts.replaceAll("(\\w+)\\{", "{type:'$1',").replace(",}", "}").replaceAll("([a-zA-Z]\\w*):", "'$1':"));
    }

    /** Returns each fact of the answer as its type and values, such as {@code Debt(x,5)}. The referee must agree. */
    public static List<String> answer(Ponder ponder, String facts) {
        List<String> answer = new ArrayList<>();
        for (JsonNode fact : decide(ponder.refereed(), facts).answer().path("facts")) {
            List<String> values = new ArrayList<>();
            fact.forEach(value -> values.add(value.isValueNode() ? value.asText() : value.toString()));
            answer.add(values.get(0) + "(" + String.join(",", values.subList(1, values.size())) + ")");
        }
        return answer;
    }

    public static List<String> answer(String drl, String facts) {
        return answer(pack(drl), facts);
    }

    /** Returns a pack with a pack.yaml. */
    public static Ponder pack(String settings, String drl) {
        return Ponder.builder()
                .rules(Map.of("p/p.drl", HEADER + drl, "p/pack.yaml", settings))
                .lazily()
                .build();
    }

    /** Returns a trace that keeps the name of each of the pack's own rules as it fires. */
    public static Consumer<TraceEvent> noting(List<String> fired) {
        return event -> {
            if (event instanceof TraceEvent.Fired firing && firing.rule().file().startsWith("p/")) {
                fired.add(firing.rule().name());
            }
        };
    }
}
