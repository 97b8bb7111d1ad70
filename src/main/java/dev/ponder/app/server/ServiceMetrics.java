package dev.ponder.app.server;

import dev.ponder.internal.Reasoner;
import dev.ponder.internal.store.LogWriter;
import dev.ponder.internal.text.Words;
import io.javalin.http.Context;
import io.javalin.router.Endpoint;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.ClassLoaderMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** The service's metrics. No label's value comes from a request, so a client cannot make their number grow. */
final class ServiceMetrics implements AutoCloseable {
    private static final String LOST = "Workers held by rules that have not returned";
    private static final Duration[] BUCKETS = LongStream.of(
                    1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<List<String>, Counter> firings = new ConcurrentHashMap<>();
    private final Meter.MeterProvider<Counter> decisions = counter("decisions", "Decisions logged");
    private final Meter.MeterProvider<Counter> concluded =
            counter("concluded", "Logged decisions whose answer has a type");
    private final Meter.MeterProvider<Counter> previews = counter("previews", "Decisions made as a trial");
    private final Meter.MeterProvider<Counter> errors = counter("errors", "Error replies");
    private final Meter.MeterProvider<Counter> reloads = counter("reloads", "Changes to the rules folders");
    private final Meter.MeterProvider<Counter> fired = counter("rule.firings", "Firings in requests");
    private final Meter.MeterProvider<Timer> requests =
            timer("request", "Time to reply").withRegistry(registry);
    private final Timer logging =
            timer("log.wait", "Time for a decision to become durable").register(registry);
    private final MultiGauge hashes = MultiGauge.builder("ponder.rules.live")
            .description("1 for each pack's live hash")
            .register(registry);

    ServiceMetrics() {
        new JvmMemoryMetrics().bindTo(registry);
        new JvmThreadMetrics().bindTo(registry);
        new ClassLoaderMetrics().bindTo(registry);
        // An alert on an increase misses the first, unless the series is there from the start.
        reloads.withTag("result", "accepted").increment(0);
        reloads.withTag("result", "refused").increment(0);
    }

    private Meter.MeterProvider<Counter> counter(String name, String description) {
        return Counter.builder("ponder." + name).description(description).withRegistry(registry);
    }

    private static Timer.Builder timer(String name, String description) {
        return Timer.builder("ponder." + name).description(description).serviceLevelObjectives(BUCKETS);
    }

    void watch(RequestAdmission admission, LiveRules rules, LogWriter writer) {
        for (Lane lane : List.of(admission.quick, admission.costly)) {
            gauge("requests.open", "Requests accepted and not yet answered", lane::taken, "lane", lane.name);
            gauge("workers.lost", LOST, lane::lost, "lane", lane.name);
        }
        gauge("workers.lost", LOST, rules::lost, "lane", "reload");
        gauge(
                "rules.stale",
                "1 while the rules folders hold a refused change",
                () -> rules.live().refused() == null ? 0 : 1);
        gauge(
                "log.writable",
                "1 if the last attempt to write succeeded",
                () -> writer.trouble().isEmpty() ? 1 : 0);
    }

    private void gauge(String name, String description, Supplier<Number> value, String... tags) {
        Gauge.builder("ponder." + name, value)
                .description(description)
                .tags(tags)
                .register(registry);
    }

    void decided(String pack, String status, List<String> types) {
        types.forEach(type -> concluded.withTags("pack", pack, "type", type).increment());
        decisions.withTags("pack", pack, "status", status).increment();
    }

    void previewed(String pack, String status) {
        previews.withTags("pack", pack, "status", status).increment();
    }

    void refused(HttpError.Kind kind) {
        errors.withTag("code", Words.label(kind)).increment();
    }

    void fired(String pack, String rule, long times) {
        firings.computeIfAbsent(List.of(pack, rule), key -> fired.withTags("pack", pack, "rule", rule))
                .increment((double) times);
    }

    LogWriter.Appended timeLogging(Supplier<LogWriter.Appended> append) {
        return Objects.requireNonNull(logging.record(append));
    }

    void replied(Context context, float millis) {
        Endpoint endpoint = context.endpoints().lastHttpEndpoint();
        String route = endpoint == null ? "none" : endpoint.method + " " + endpoint.path;
        requests.withTags("route", route, "status", String.valueOf(context.statusCode()))
                .record((long) (millis * 1e6), TimeUnit.NANOSECONDS);
    }

    void reloaded(boolean accepted) {
        reloads.withTag("result", accepted ? "accepted" : "refused").increment();
    }

    /** Shows the new hashes, and drops the series of rules that are gone, which would otherwise pile up. */
    void wentLive(Reasoner reasoner) {
        List<MultiGauge.Row<?>> rows = new ArrayList<>();
        reasoner.packs()
                .forEach(pack -> rows.add(MultiGauge.Row.of(
                        Tags.of("pack", pack, "hash", reasoner.rules(pack).hash()), 1)));
        hashes.register(rows, true);
        firings.forEach((key, counter) -> {
            if (!reasoner.catalog().has(key.get(0))
                    || reasoner.catalog().pack(key.get(0)).source().rules().stream()
                            .noneMatch(rule -> rule.name().equals(key.get(1)))) {
                firings.remove(key);
                registry.remove(counter);
            }
        });
    }

    String scrape() {
        return registry.scrape();
    }

    @Override
    public void close() {
        registry.close();
    }
}
