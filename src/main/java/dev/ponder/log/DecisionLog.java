package dev.ponder.log;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.Ponder;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.Certifier;
import dev.ponder.internal.Doors;
import dev.ponder.internal.Reasoner;
import dev.ponder.internal.io.ProblemText;
import dev.ponder.internal.limits.Daemons;
import dev.ponder.internal.store.Attempt;
import dev.ponder.internal.store.Database;
import dev.ponder.internal.store.Eraser;
import dev.ponder.internal.store.LogAudit;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogSearch;
import dev.ponder.internal.store.LogWriter;
import dev.ponder.internal.store.RecordHeader;
import dev.ponder.internal.store.Submission;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The hash-chained log that the service keeps, and that {@code ponder log} reads. It is safe to use from any number of threads, and
 * beside other programs. Each method throws {@link LogException} if the database fails it.
 */
public final class DecisionLog implements AutoCloseable {
    private final LogWriter writer;
    private final LogReader reader;
    private final Set<String> live = ConcurrentHashMap.newKeySet();

    private DecisionLog(Database database) {
        this.writer = LogWriter.open(database, Daemons.named("ponder-log"));
        this.reader = writer.openReader();
    }

    /** Opens a SQLite file, and makes or migrates it if need be. It takes {@code org.xerial:sqlite-jdbc}. */
    public static DecisionLog open(Path file) {
        return new DecisionLog(Database.at(file.toAbsolutePath().toString()));
    }

    /** The same in PostgreSQL or SQLite, through your own source of connections. Records are committed apart from your transactions. */
    public static DecisionLog open(DataSource source) {
        return new DecisionLog(Database.behind(source));
    }

    /** Decides a problem, and returns once the decision is durable. An attempt that meets a limit or a rule failure is logged, and then throws. */
    public Logged decide(Ponder ponder, String pack, String problemJson, Origin origin) {
        Reasoner reasoner = Doors.coreOf(ponder);
        Attempt attempt = Attempt.make(reasoner, pack, ProblemText.of(problemJson), origin, null);
        noteLive(reasoner, pack);
        return new Logged(recordOf(attempt.log(writer).header()), Objects.requireNonNull(attempt.decision()));
    }

    /** The same, for JSON that is already parsed. */
    public Logged decide(Ponder ponder, String pack, JsonNode problem, Origin origin) {
        return decide(ponder, pack, problem.toString(), origin);
    }

    /** A decision, and its record. */
    public record Logged(LogRecord record, Decision decision) {}

    /** Logs a decision that these rules have made. Of the rules that fired, only those in its proof are then known. */
    public LogRecord record(Ponder ponder, Decision decision, Origin origin) {
        Reasoner reasoner = Doors.coreOf(ponder)
                .thatMade(decision)
                .orElseThrow(() ->
                        new BadInputException("other rules made this decision; expected the Ponder that made it"));
        noteLive(reasoner, decision.pack());
        return recordOf(writer.append(Submission.of(
                        decision, reasoner.catalog().pack(decision.pack()).rules(), Set.of(), origin, null))
                .header());
    }

    private void noteLive(Reasoner reasoner, String pack) {
        if (live.add(reasoner.rules(pack).hash())) {
            writer.noteLive(reasoner.catalog(), List.of(reasoner.catalog().pack(pack)));
        }
    }

    /** Returns the newest records that match. */
    public List<LogRecord> find(LogFilter filter, int most) {
        return findBefore(Long.MAX_VALUE, filter, most);
    }

    /** The same, of those whose numbers are below one: the next page. */
    public List<LogRecord> findBefore(long number, LogFilter filter, int most) {
        return reader.before(number, LogSearch.of(filter), Math.max(0, most)).stream()
                .map(DecisionLog::recordOf)
                .toList();
    }

    /** Returns nothing if no decision has that id, or if it has been erased. One that does not match its hash throws. */
    public Optional<Decision> decision(String id) {
        Optional<LogReader.Loaded> found = reader.withId(id).map(reader::load);
        if (found.filter(record -> !record.intact()).isPresent()) {
            throw new LogException(found.get().header().place() + " " + RecordHeader.DAMAGED);
        }
        return found.filter(record -> record.header().isDecision()).map(record -> Decision.fromJson(record.decision()));
    }

    /** Erases all records about a subject, as {@code ponder log erase} does, and returns how many there were. */
    public long erase(String subject, String by, String why) {
        return new Eraser(writer, reader, by, why).erase(List.of(subject), List.of());
    }

    /**
     * Checks the chain, and each decision that the shipped rules or these made.
     *
     * @param head an earlier one, which must be in the chain. Without it, a cut-off tail cannot be seen
     */
    public LogCheck verify(Ponder ponder, @Nullable String head) {
        List<String> faults = new ArrayList<>();
        LogAudit audit =
                new LogAudit(reader, Certifier.of(Doors.coreOf(ponder)), head, fault -> faults.addAll(fault.lines()));
        return new LogCheck(faults, audit.words(), audit.head());
    }

    private static LogRecord recordOf(RecordHeader header) {
        RecordHeader.Labels labels = header.labels();
        return new LogRecord(
                header.number(),
                header.id(),
                header.time().isEmpty() ? null : Instant.parse(header.time()),
                labels.pack(),
                labels.status(),
                labels.headline(),
                labels.caller(),
                header.subjects(),
                header.hash());
    }

    /** Commits all that is waiting. It leaves a {@code DataSource} of yours open. */
    @Override
    public void close() {
        reader.close();
        writer.close();
    }
}
