package dev.ponder.server;

import dev.ponder.Ponder;
import dev.ponder.engine.Supervisor;
import dev.ponder.limits.Limits;
import dev.ponder.text.Spelling;
import dev.ponder.text.Words;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes a request in: gives it a place, and the rules that are live at that moment, which it keeps to its end. */
record Desk(Admission admission, LiveRules rules, Limits limits, ServiceMetrics metrics) {
    private static final Logger LOG = LoggerFactory.getLogger(Desk.class);

    /** Returns a handler for a route that takes these parameters. */
    Handler route(Function<Call, Reply> work, List<String> parameters, String... more) {
        return context -> {
            QueryString query = new QueryString(context, parameters, more);
            Limits allowed = query.limits(limits);
            try (Ticket ticket = admission.enter()) {
                work.apply(new Call(context, query, ticket, rules.live().ponder(), allowed, metrics))
                        .send(context);
            }
        };
    }

    /** One accepted request. */
    record Call(
            Context context, QueryString query, Ticket ticket, Ponder rules, Limits limits, ServiceMetrics metrics) {
        /** Returns the pack that the path names, which must be live. */
        String pack() {
            String pack = context.pathParam("pack");
            if (!rules.catalog().has(pack)) {
                throw new Refusal(
                        Refusal.Kind.NOT_FOUND,
                        "there is no pack " + Words.quote(pack) + "; " + Spelling.hint(pack, rules.packs()));
            }
            return pack;
        }

        /** Returns the reasoner to use within {@link Ticket#work}. */
        Ponder ponderFor(String pack) {
            return rules.withLimits(limits).withSupervisor(new Supervisor() {
                @Override
                public boolean wantsPause(long firings) {
                    return ticket.hasOutgrownItsLane(firings);
                }

                @Override
                public void pause() {
                    ticket.becomeCostly();
                }

                @Override
                public void fired(String rule, long times) {
                    metrics.fired(pack, rule, times);
                }

                @Override
                public void abandoned(String where, CompletionStage<?> returned) {
                    LOG.warn("A worker is lost: {}", Words.printable(where));
                    ticket.loseWorker(returned);
                }
            });
        }
    }
}
