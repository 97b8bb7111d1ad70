package dev.ponder.app.importer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.Mistake;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.text.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What an import wrote, and what it could not.
 *
 * @param classes what the pack needs after {@code --classes}
 * @param mistakes what must change before the pack loads
 */
public record ImportReport(
        Path folder,
        String pack,
        List<String> files,
        String settings,
        List<Path> classes,
        List<String> leftOut,
        List<String> doubts,
        List<Mistake> mistakes,
        JsonNode problem)
        implements Report {
    @Override
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        lines.add("Wrote " + Words.count(files.size(), "rule file") + " to " + folder.resolve(pack) + ", and this "
                + PackFile.NAME + ":");
        settings.lines().filter(line -> !line.startsWith("# Drafted")).forEach(line -> lines.add("  " + line));
        section(lines, "Not carried over:", leftOut);
        section(lines, "To look at:", doubts);
        section(
                lines,
                "To change before it loads:",
                mistakes.stream().map(Mistake::message).toList());
        section(
                lines,
                "A problem has this shape, with each fact's fields beside its type:",
                List.of(problem.toString()));
        String options = " --rules " + word(folder)
                + classes.stream().map(path -> " --classes " + word(path)).collect(Collectors.joining());
        section(lines, "To decide one:", List.of("ponder decide " + pack + " problem.json" + options));
        return lines;
    }

    private static void section(List<String> lines, String title, List<String> items) {
        if (!items.isEmpty()) {
            lines.addAll(List.of("", title));
            items.forEach(item -> lines.add("  " + item));
        }
    }

    private static String word(Path path) {
        return path.toString().matches("[\\w./:\\\\-]+")
                ? path.toString()
                : "'" + path.toString().replace("'", "'\\''") + "'";
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json = Json.object().put("folder", folder.toString()).put("pack", pack);
        json.set("files", Json.texts(files));
        json.set("classes", Json.texts(classes.stream().map(Path::toString).toList()));
        json.set("leftOut", Json.texts(leftOut));
        json.set("doubts", Json.texts(doubts));
        return json.set("mistakes", Json.mapper().valueToTree(mistakes));
    }
}
