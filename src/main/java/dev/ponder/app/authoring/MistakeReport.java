package dev.ponder.app.authoring;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** All that is wrong with a pack's rules before they run. */
public record MistakeReport(String pack, List<Mistake> mistakes) implements Report {
    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        mistakes.forEach(each -> Collections.addAll(
                lines,
                each.message(),
                "%5s | %s"
                        .formatted(
                                each.cell() == null
                                        ? each.line()
                                        : each.cell().substring(each.cell().lastIndexOf('!') + 1),
                                each.source().replace("\t", "    "))));
        lines.add(pack + ": " + Words.count(mistakes.size(), "mistake") + ".");
        return lines;
    }

    @Override
    public JsonNode toJson() {
        return Json.object()
                .put("pack", pack)
                .put("status", "mistakes")
                .set("mistakes", Json.mapper().valueToTree(mistakes));
    }
}
