package dev.ponder.app.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.store.LogReader;
import dev.ponder.internal.store.LogSearch;
import dev.ponder.internal.store.RecordHeader;
import dev.ponder.internal.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One page of a listing, newest first, with the cursors for the pages on either side of it. */
final class LogPage {
    /** Begins the cursor for the records above a number. A bare number stands for those below it. */
    private static final String ABOVE = "above-";

    private LogPage() {}

    static String cursor(String text) {
        if (!text.matches("(" + ABOVE + ")?\\d{1,18}")) {
            throw new BadInputException(
                    Words.quote(text) + "; expected the \"next\" or \"previous\" of an earlier page");
        }
        return text;
    }

    /** One more than is wanted shows whether there is a further page. */
    static ObjectNode of(LogReader log, LogSearch search, @Nullable String cursor, int most) {
        if (cursor != null && cursor.startsWith(ABOVE)) {
            List<RecordHeader> found = log.after(Long.parseLong(cursor.substring(ABOVE.length())), search, most + 1);
            // The newest page is a full one, however it is reached.
            return found.size() > most
                    ? of(log, search, Long.toString(found.get(most).number()), most)
                    : of(log, search, null, most);
        }
        long bound = cursor == null ? Long.MAX_VALUE : Long.parseLong(cursor);
        List<RecordHeader> found = log.before(bound, search, most + 1);
        boolean hasNewer = cursor != null && !log.after(bound - 1, search, 1).isEmpty();
        return of(found.stream().limit(most).toList())
                .put(
                        "next",
                        found.size() > most ? Long.toString(found.get(most - 1).number()) : null)
                .put("previous", hasNewer ? ABOVE + Math.max(0, bound - 1) : null);
    }

    /** Returns a page that has no other beside it. */
    static ObjectNode of(List<RecordHeader> records) {
        ObjectNode page = Json.object();
        page.putArray("decisions")
                .addAll(records.stream().map(RecordHeader::toJson).toList());
        return page.putNull("next").putNull("previous");
    }
}
