package dev.ponder.app.server;

import dev.ponder.app.audit.Receipts;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogWriter;
import dev.ponder.internal.text.Words;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A running decision service. */
public final class Service implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    /** Beyond one for each place: for Jetty itself, for refusals, and for {@code /health} under full load. */
    private static final int SPARE_THREADS = 32;

    private static final int BACKLOG = 1024;

    private final RequestAdmission admission;
    private final URI address;
    private final Deque<Runnable> toClose;

    private Service(RequestAdmission admission, URI address, Deque<Runnable> toClose) {
        this.admission = admission;
        this.address = address;
        this.toClose = toClose;
    }

    /** Returns once the rules are compiled, the log is open and requests are being answered. */
    public static Service start(ServiceSettings settings) {
        Deque<Runnable> toClose = new ArrayDeque<>();
        try {
            AccessControl guard = new AccessControl(settings);
            Receipts receipts = settings.trust().signingKey() == null
                    ? null
                    : new Receipts(settings.trust().signingKey());
            RequestAdmission admission = new RequestAdmission(settings);
            ServiceMetrics metrics = new ServiceMetrics();
            toClose.push(metrics::close);
            LiveRules rules = new LiveRules(settings, metrics);
            toClose.push(rules::close);
            LogWriter writer = LogWriter.open(settings.log(), FullHeap.lasting("ponder-log"));
            toClose.push(writer::close);
            LogReader log = writer.openReader();
            toClose.push(log::close);
            metrics.watch(admission, rules, writer);
            rules.tell(live -> writer.noteLive(live.catalog(), live.catalog().packs()));

            Dispatcher dispatcher = new Dispatcher(admission, rules, metrics);
            Javalin http = Javalin.create(config -> {
                configure(config, settings, admission);
                config.requestLogger.http(metrics::replied);
                config.routes.before(guard);
                new ErrorReplies(metrics).addTo(config);
                Routes routes = new Routes(config.routes);
                new DecideRoutes(dispatcher, writer, log, receipts).addTo(routes);
                new ErasureRoutes(dispatcher, writer, log).addTo(routes);
                new LogRoutes(dispatcher, log).addTo(routes);
                new RuleRoutes(dispatcher, log).addTo(routes);
                new PreviewRoutes(dispatcher).addTo(routes);
                new TableRoutes(dispatcher).addTo(routes);
                new NotationRoutes(dispatcher).addTo(routes);
                new AuditRoutes(dispatcher, log).addTo(routes);
                new WorkbenchRoutes(guard.needsToken()).addTo(routes);
                new StatusRoutes(admission, writer, metrics, receipts).addTo(routes);
            });
            URI address = listen(http, settings);
            toClose.push(http::stop);
            rules.watch();
            LOG.info("Decisions go to {}", Words.printable(log.name()));
            return new Service(admission, address, toClose);
        } catch (RuntimeException e) {
            toClose.forEach(Runnable::run);
            throw e;
        }
    }

    private static void configure(JavalinConfig config, ServiceSettings settings, RequestAdmission admission) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        QueuedThreadPool threads =
                new QueuedThreadPool(admission.quick.placeCount + admission.costly.placeCount + SPARE_THREADS, 8);
        threads.setName("ponder-http");
        config.jetty.threadPool = threads;
        config.jetty.addConnector((server, http) -> {
            // Otherwise a token in the wrong letter case is taken for the right one that the connection last carried.
            http.setHeaderCacheCaseSensitive(true);
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
            connector.setHost(settings.host());
            connector.setPort(settings.port());
            connector.setAcceptQueueSize(BACKLOG);
            connector.setIdleTimeout(BodyTransfer.MOST_TIME.toMillis());
            return connector;
        });
    }

    private static URI listen(Javalin http, ServiceSettings settings) {
        String host = settings.host().matches("[^\\[]*:.*") ? "[" + settings.host() + "]" : settings.host();
        try {
            return URI.create("http://" + host + ":" + http.start().port());
        } catch (JavalinException e) {
            Throwable cause = ExceptionUtils.getRootCause(e);
            throw new BadInputException(
                    "cannot listen on " + host + ":" + settings.port() + ": " + cause.getMessage()
                            + "; expected a free --port on an address of this machine",
                    e);
        }
    }

    public URI address() {
        return address;
    }

    /** Refuses new requests, finishes those that it has accepted, and closes the log. */
    @Override
    public synchronized void close() {
        if (toClose.isEmpty()) {
            return;
        }
        LOG.info("Stopping once the accepted requests are answered");
        try {
            int left = admission.drain();
            if (left > 0) {
                LOG.warn("Gave up waiting for {}", Words.count(left, "request"));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        toClose.forEach(Runnable::run);
        toClose.clear();
        LOG.info("Stopped");
    }
}
