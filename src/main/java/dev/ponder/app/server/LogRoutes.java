package dev.ponder.app.server;

import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.app.server.HttpError.Kind;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogSearch;
import dev.ponder.internal.store.RecordHeader;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogFilter;
import java.util.List;

/** The routes that read past decisions. */
record LogRoutes(Dispatcher dispatcher, LogReader log) {
    static final String RECORD_HASH = "Ponder-Record-Hash";

    private static final long USUAL_PAGE = 50;
    private static final long LONGEST_PAGE = 1000;
    private static final long SMALL_DECISION = 1 << 20;

    void addTo(Routes routes) {
        routes.get(
                "/v1/decisions", dispatcher.route(this::list, QueryString.FILTERS, "id", "limit", "cursor", "include"));
        routes.get("/v1/decisions/{id}", dispatcher.route(this::show, List.of()));
        routes.get(
                "/v1/decisions/{id}/explanation",
                dispatcher.route(this::explain, QueryString.LIMITS, "format", "why", "why-not"));
        routes.get("/v1/decisions/{id}/verification", dispatcher.route(this::verify, QueryString.LIMITS));
    }

    private Reply list(Call call) {
        QueryString query = call.query();
        LogFilter filter = query.filter();
        boolean all = query.read("include", LogRoutes::requireAll).isPresent();
        int most = query.read("limit", text -> QueryString.countUpTo(LONGEST_PAGE, text))
                .orElse(USUAL_PAGE)
                .intValue();
        String id = query.text("id");
        if (id != null && !filter.equals(LogFilter.ALL)) {
            throw new BadInputException("the parameter id names one decision; expected no other filter beside it");
        }
        return Reply.of(
                id != null
                        ? LogPage.of(log.withId(id).filter(record -> all || record.isDecision()).stream()
                                .toList())
                        : LogPage.of(
                                log,
                                all ? LogSearch.ofAll(filter) : LogSearch.of(filter),
                                query.read("cursor", LogPage::cursor).orElse(null),
                                most));
    }

    private static String requireAll(String text) {
        if (!text.equals("all")) {
            throw new BadInputException(Words.quote(text) + "; expected all");
        }
        return text;
    }

    private Reply show(Call call) {
        RecordHeader record = find(log, call.context().pathParam("id"));
        String decision = load(log, record, call);
        call.context().header(RECORD_HASH, record.hash());
        return Reply.json(200, record.document(decision));
    }

    private Reply explain(Call call) {
        ExplanationRequest rendering = ExplanationRequest.of(call.query(), "text");
        String saved = decisionOf(call);
        return call.permit().work(() -> rendering.explainLogged(Decision.fromJson(saved), call));
    }

    private Reply verify(Call call) {
        String saved = decisionOf(call);
        return call.permit().work(() -> Reply.of(ExplanationRequest.check(Decision.fromJson(saved), call)));
    }

    private String decisionOf(Call call) {
        return decisionOf(log, call.context().pathParam("id"), call).decision();
    }

    /** Refuses a record that has no decision. */
    static LogReader.Loaded decisionOf(LogReader log, String id, Call call) {
        RecordHeader record = find(log, id);
        String saved = load(log, record, call);
        if (!record.isDecision()) {
            throw new HttpError(
                    Kind.NOT_FOUND,
                    record.place() + " has no decision; its status is "
                            + record.labels().status());
        }
        return new LogReader.Loaded(record, saved, true);
    }

    private static RecordHeader find(LogReader log, String id) {
        return log.withId(id)
                .orElseThrow(() -> new HttpError(Kind.NOT_FOUND, "there is no decision " + Words.quote(id)));
    }

    /** Only a few large decisions may be in memory at once. */
    static String load(LogReader log, RecordHeader record, Call call) {
        if (record.size() > SMALL_DECISION) {
            call.permit().becomeCostly();
        }
        LogReader.Loaded loaded = log.load(record);
        if (!loaded.intact()) {
            throw new HttpError(Kind.RECORD_DAMAGED, record.place() + " " + RecordHeader.DAMAGED);
        }
        if (loaded.header().isErased()) {
            throw new HttpError(Kind.ERASED, "record " + record.number() + " has been erased");
        }
        return loaded.decision();
    }
}
