package dev.ponder.app.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.app.sheets.AnswerTable;
import dev.ponder.app.sheets.CaseTable;
import dev.ponder.decision.Decision;
import dev.ponder.error.LimitException;
import dev.ponder.error.PonderException;
import dev.ponder.internal.LoadedPack;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.limits.Budget;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.packs.own.DeductionPack;
import dev.ponder.internal.text.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The route that decides each row of a table as a trial. A bad row is that row's error, and the rest go on. */
record TableRoutes(Dispatcher dispatcher) {
    private static final int MOST_ROWS = 10_000;

    /** Each row has the request's time limit, and all of them together this many times that. */
    private static final int TIME_LIMITS = 12;

    void addTo(Routes routes) {
        routes.post("/v1/packs/{pack}/tables", dispatcher.route(TableRoutes::decide, QueryString.LIMITS));
    }

    private static Reply decide(Call call) {
        LoadedPack pack = call.rules().catalog().pack(call.pack());
        call.permit().becomeCostly();
        ProblemText body = RequestBody.problem(call.context(), call.permit());
        return call.permit().work(() -> {
            Field request = Field.root(body.read(Field::node), "the request");
            try (CaseTable table = TableRequest.open(request, pack.rules())) {
                Results results = new Results(call, pack);
                table.all().forEach(results::add);
                return Reply.of(results.toJson());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static final class Results {
        private final Call call;
        private final LoadedPack pack;
        private final Reasoner reasoner;
        private final Budget budget;
        private final @Nullable AnswerTable table;
        private final ArrayNode rows = Json.array();
        private final List<String> csv = new ArrayList<>();
        private long size;

        Results(Call call, LoadedPack pack) {
            this.call = call;
            this.pack = pack;
            this.reasoner = call.reasonerFor(pack.name());
            this.budget =
                    new Budget(call.limits().withTimeout(call.limits().timeout().multipliedBy(TIME_LIMITS)));
            this.table = pack.pack() instanceof DeductionPack
                    ? new AnswerTable(pack.rules().answerClasses())
                    : null;
        }

        void add(ProblemText problem) {
            requireRoom();
            int number = rows.size() + 1;
            ObjectNode row = rows.addObject().put("row", number);
            try {
                row.set("fact", problem.read(json -> json.node().at("/facts/0")));
                Decision decision = reasoner.decide(pack.name(), problem);
                call.metrics().previewed(pack.name(), decision.status());
                csv.addAll(table == null ? List.of() : table.linesOf(number, decision.answer()));
                row.put("headline", Packs.explainer(decision).headline()).set("answer", decision.answer());
            } catch (PonderException e) {
                String cause = String.valueOf(HttpError.of(e).getMessage());
                row.put("error", cause);
                csv.addAll(table == null ? List.of() : List.of(table.errorOf(number, cause)));
            }
            size += row.toString().length();
        }

        private void requireRoom() {
            String over = rows.size() == MOST_ROWS
                    ? "is over the limit of " + Words.count(MOST_ROWS, "row")
                    : size > Lines.MAX_TEXT
                            ? "has over 16 MB of answers after " + Words.count(rows.size(), "row")
                            : budget.nanosLeft() <= 0
                                    ? "has run out of time after " + Words.count(rows.size(), "row")
                                    : null;
            if (over != null) {
                throw new LimitException("the table " + over + "; expected it in parts, or given to ponder decide");
            }
        }

        JsonNode toJson() {
            ObjectNode json =
                    Json.object().put("hash", pack.rules().ref().hash()).set("rows", rows);
            return table == null
                    ? json
                    : json.put(
                            "csv",
                            Stream.concat(Stream.of(table.header()), csv.stream())
                                    .collect(Collectors.joining("\n", "", "\n")));
        }
    }
}
