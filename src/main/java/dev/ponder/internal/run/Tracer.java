package dev.ponder.internal.run;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.codec.FactWriter;
import dev.ponder.internal.codec.Snapshot;
import dev.ponder.trace.TraceEvent;
import dev.ponder.trace.TraceEvent.Effect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns what the recorder sees into a trace. It exists only for a problem that someone is tracing. */
final class Tracer {
    private final Consumer<TraceEvent> reader;
    private final List<Touched> touched = new ArrayList<>();
    private @Nullable Firing firing;
    private List<JsonNode> matched = List.of();
    private long firings;

    private record Touched(Effect.Kind kind, Object fact) {}

    Tracer(Consumer<TraceEvent> reader) {
        this.reader = reader;
    }

    void began(Firing began, List<Object> objects) {
        firing = began;
        matched = objects.stream().map(Tracer::asItIs).toList();
    }

    void touched(Effect.Kind kind, Object fact) {
        if (firing != null) {
            touched.add(new Touched(kind, fact));
        } else if (kind == Effect.Kind.DELETED) {
            tell(new TraceEvent.Withdrawn(asItIs(fact)));
        }
    }

    void ended() {
        if (firing != null) {
            List<Effect> effects = touched.stream()
                    .map(each -> new Effect(each.kind(), asItIs(each.fact())))
                    .toList();
            tell(new TraceEvent.Fired(++firings, firing.branch().rule.ref(), matched, firing.absent(), effects));
        }
        firing = null;
        touched.clear();
    }

    void tell(TraceEvent event) {
        CallbackFailure.shield(() -> reader.accept(event));
    }

    private static JsonNode asItIs(Object fact) {
        return FactWriter.fact(Snapshot.of(fact));
    }
}
