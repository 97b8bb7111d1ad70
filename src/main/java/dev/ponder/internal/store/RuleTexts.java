package dev.ponder.internal.store;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.SavedDecisions;
import dev.ponder.internal.json.Field;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.RuleFile;
import java.util.List;

/** A pack's effective rule files, which a decision names by their hash. They are only ever read, never run. */
public record RuleTexts(String hash, List<RuleFile> files) {
    static RuleTexts fromStored(String hash, String stored) {
        String damaged = "the text of the rule set " + hash + " does not have that hash: it was edited";
        List<RuleFile> files;
        try {
            files = filesIn(stored);
        } catch (BadInputException e) {
            throw new BadInputException(damaged, e);
        }
        if (!RuleFile.hash(files).equals(hash)) {
            throw new BadInputException(damaged);
        }
        return new RuleTexts(hash, files);
    }

    static List<RuleFile> filesIn(String stored) {
        return Field.root(SavedDecisions.parse(stored), "the files")
                .list(file ->
                        new RuleFile(file.get("path").text(), file.get("text").text()));
    }

    String stored() {
        return toJson().get("files").toString();
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object().put("hash", hash);
        ArrayNode list = json.putArray("files");
        files.forEach(file -> list.addObject().put("path", file.path()).put("text", file.text()));
        return json;
    }
}
