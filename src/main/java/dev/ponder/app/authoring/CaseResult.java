package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Set;

/**
 * How one case came out.
 *
 * @param differences a sentence for each thing that was not as the case says
 */
record CaseResult(RuleCase ruleCase, Status status, List<String> differences, Outcome outcome, Set<String> fired) {
    enum Status {
        PASSED,
        FAILED,
        /** It did not hold, but {@linkplain CaseFiles#isSuperseded is superseded}. */
        CHANGED
    }

    JsonNode toJson() {
        return Json.object()
                .put("name", ruleCase.name())
                .put("file", ruleCase.file().path())
                .put("line", ruleCase.source().line(""))
                .put("status", Words.label(status))
                .set("differences", Json.texts(differences));
    }
}
