package dev.ponder.app.server;

import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.store.Eraser;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogWriter;
import java.util.List;
import java.util.Objects;

/** The route that erases records. */
record ErasureRoutes(Dispatcher dispatcher, LogWriter writer, LogReader log) {
    void addTo(Routes routes) {
        routes.post("/v1/erasures", CallersFile.Role.ERASE, dispatcher.route(this::erase, List.of()));
    }

    private record Wish(List<String> subjects, List<String> ids, String why) {
        static Wish of(Field body) {
            body.only("subject", "id", "why");
            if (!body.get("subject").isPresent() && !body.get("id").isPresent()) {
                throw body.get("subject").error("is missing; expected it, or an id");
            }
            return new Wish(
                    body.get("subject").or(List.of(), one -> List.of(one.text())),
                    body.get("id").or(List.of(), one -> List.of(one.text())),
                    body.get("why").text());
        }
    }

    private Reply erase(Call call) {
        Wish wish = RequestBody.problem(call.context(), call.permit())
                .read(body -> Wish.of(Field.root(body.node(), "the erasure")));
        long erased = new Eraser(
                        writer,
                        log,
                        Objects.requireNonNullElse(
                                AccessControl.nameOfCaller(call.context()), "a caller on the service's machine"),
                        wish.why)
                .erase(wish.subjects, wish.ids);
        return Reply.json(
                erased > 0 ? 201 : 200, Json.object().put("erased", erased).toString());
    }
}
