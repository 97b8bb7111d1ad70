package dev.ponder.app.server;

import dev.ponder.internal.Reasoner;
import dev.ponder.internal.run.RunObserver;
import dev.ponder.internal.text.Spelling;
import dev.ponder.internal.text.Words;
import dev.ponder.limits.Limits;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes a request in: gives it a place, and the rules that are live at that moment, which it keeps to its end. */
record Dispatcher(RequestAdmission admission, LiveRules rules, ServiceMetrics metrics) {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    /** Returns a handler for a route that takes these parameters. */
    Handler route(Function<Call, Reply> work, List<String> parameters, String... more) {
        return context -> {
            QueryString query = new QueryString(context, parameters, more);
            Reasoner limited = query.limit(rules.live().reasoner());
            try (WorkPermit permit = admission.enter()) {
                work.apply(new Call(context, query, permit, limited, metrics)).send(context);
            }
        };
    }

    /** One accepted request. */
    record Call(Context context, QueryString query, WorkPermit permit, Reasoner rules, ServiceMetrics metrics) {
        Limits limits() {
            return rules.options().limits();
        }

        /** Returns the pack that the path names, which must be live. */
        String pack() {
            String pack = context.pathParam("pack");
            if (!rules.catalog().has(pack)) {
                throw new HttpError(
                        HttpError.Kind.NOT_FOUND,
                        "there is no pack " + Words.quote(pack) + "; " + Spelling.hint(pack, rules.packs()));
            }
            return pack;
        }

        /** Returns the reasoner to use within {@link WorkPermit#work}. */
        Reasoner reasonerFor(String pack) {
            return rules.withObserver(new RunObserver() {
                @Override
                public boolean wantsPause(long firings) {
                    return permit.hasOutgrownItsLane(firings);
                }

                @Override
                public void pause() {
                    permit.becomeCostly();
                }

                @Override
                public void fired(String rule, long times) {
                    metrics.fired(pack, rule, times);
                }

                @Override
                public void abandoned(String where, CompletionStage<?> returned) {
                    LOG.warn("A worker is lost: {}", Words.printable(where));
                    permit.loseWorker(returned);
                }
            });
        }
    }
}
