package dev.ponder.app.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.app.audit.Compared;
import dev.ponder.app.audit.DecisionDiff;
import dev.ponder.app.audit.LogCounts;
import dev.ponder.app.server.Dispatcher.Call;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.packs.Packs;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.text.Words;
import dev.ponder.log.LogFilter;

/** The routes that count and compare past decisions. They run only the live rules, and never any from the log. */
record AuditRoutes(Dispatcher dispatcher, LogReader log) {
    private static final DecisionDiff.Remedy REMEDY = new DecisionDiff.Remedy(
            "ponder log diff can tell which field, with their rules",
            "Neither's rules are live, so only ponder log diff can tell which.");

    void addTo(Routes routes) {
        routes.get("/v1/report", dispatcher.route(this::report, QueryString.FILTERS));
        routes.get("/v1/decisions/{id}/diff/{other}", dispatcher.route(this::diff, QueryString.LIMITS));
        routes.get("/v1/decisions/{id}/replay", dispatcher.route(this::replay, QueryString.LIMITS));
    }

    /** It reads every record that the filters find. */
    private Reply report(Call call) {
        LogFilter filter = call.query().filter();
        call.permit().becomeCostly();
        return call.permit().work(() -> Reply.of(new LogCounts(log, filter).toJson()));
    }

    private Reply diff(Call call) {
        LogReader.Loaded one = load(call, "id");
        LogReader.Loaded other = load(call, "other");
        return call.permit()
                .work(() -> Reply.of(compare(Compared.logged(log, one), Compared.logged(log, other), call)));
    }

    private Reply replay(Call call) {
        LogReader.Loaded logged = load(call, "id");
        String pack = logged.header().labels().pack();
        if (!call.rules().catalog().has(pack)) {
            throw new HttpError(HttpError.Kind.NOT_FOUND, "the pack " + Words.quote(pack) + " is no longer served");
        }
        return call.permit().work(() -> {
            Compared then = Compared.logged(log, logged);
            Compared today = Compared.decidedAgain(then.decision(), call.reasonerFor(pack));
            ObjectNode json = compare(then, today, call);
            json.putObject("today")
                    .put("headline", Packs.explainer(today.decision()).headline())
                    .<ObjectNode>set("rules", today.decision().rules().toJson())
                    .set("answer", today.decision().answer());
            return Reply.of(json);
        });
    }

    private LogReader.Loaded load(Call call, String parameter) {
        return LogRoutes.decisionOf(log, call.context().pathParam(parameter), call);
    }

    private static ObjectNode compare(Compared one, Compared other, Call call) {
        Reasoner live = call.reasonerFor(one.decision().pack());
        return new DecisionDiff(one, other, Certifier.of(live).rules(), REMEDY).toJson();
    }
}
