package dev.ponder.internal.drl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.error.BadInputException;
import dev.ponder.error.LimitException;
import dev.ponder.internal.io.Lines;
import dev.ponder.internal.json.Json;
import dev.ponder.internal.model.PackFile;
import dev.ponder.internal.model.RuleFile;
import dev.ponder.internal.text.Words;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/**
 * One item of a YAML file as JSON, with the line of each of its parts. A bare word is a number or a boolean only if JSON
 * would take it for one, so things may be called {@code N}, {@code no} or {@code 007}.
 */
public final class Yaml {
    private static final int DEEPEST = 64;

    /** How many values the aliases of one file may stand for. */
    private static final int MOST_REPEATED = 1 << 20;

    private final String file;
    private final Map<String, Integer> lines = new HashMap<>();
    private final AtomicInteger valuesLeft;
    private final JsonNode json;

    private Yaml(String file, Node node, AtomicInteger valuesLeft) {
        this.file = file;
        this.valuesLeft = valuesLeft;
        this.json = convert(node, "", 0);
    }

    /** Returns the items of a file that is a list, one item, or several documents of either kind. */
    public static List<Yaml> itemsOf(RuleFile file) {
        List<Yaml> items = new ArrayList<>();
        // Each value that is written out takes at least a character.
        AtomicInteger valuesLeft = new AtomicInteger(file.text().length() + MOST_REPEATED);
        try {
            LoadSettings settings = LoadSettings.builder()
                    .setCodePointLimit(Lines.MAX_TEXT)
                    .setMaxAliasesForCollections(Integer.MAX_VALUE)
                    .build();
            for (Node document : new Compose(settings).composeAllFromString(file.text())) {
                if (document instanceof SequenceNode list) {
                    list.getValue().forEach(item -> items.add(new Yaml(file.path(), item, valuesLeft)));
                } else if (!(document instanceof ScalarNode scalar
                        && scalar.getValue().isEmpty())) {
                    items.add(new Yaml(file.path(), document, valuesLeft));
                }
            }
        } catch (MarkedYamlEngineException e) {
            String context = e.getContext() == null || e.getContext().isEmpty()
                    ? ""
                    : " " + e.getContext() + " from line " + lineOf(e.getContextMark());
            int line = (int)
                    Math.min(lineOf(e.getProblemMark()), file.text().lines().count());
            throw new BadInputException("this is not valid YAML: " + e.getProblem() + context, e)
                    .at(file.path() + ":" + line);
        } catch (ReaderException e) {
            long line = 1
                    + file.text()
                            .codePoints()
                            .limit(e.getPosition())
                            .filter(c -> c == '\n')
                            .count();
            throw new BadInputException("this is not valid YAML: " + e.getMessage(), e).at(file.path() + ":" + line);
        } catch (YamlEngineException | StackOverflowError e) {
            throw new BadInputException(
                            "this YAML cannot be read: "
                                    + (e instanceof YamlEngineException ? e.getMessage() : "it nests too deeply"),
                            e)
                    .at(file.path());
        }
        return items;
    }

    private static int lineOf(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1;
    }

    private JsonNode convert(Node node, String pointer, int depth) {
        lines.putIfAbsent(pointer, lineOf(node.getStartMark()));
        if (depth > DEEPEST) {
            throw error(node, "this nests too deeply; expected no alias inside its own anchor");
        }
        if (valuesLeft.decrementAndGet() < 0) {
            throw new LimitException("the aliases of this file stand for more than the limit of "
                            + Words.count(MOST_REPEATED, "value"))
                    .at(place(""));
        }
        if (node instanceof SequenceNode list) {
            ArrayNode array = Json.array();
            list.getValue().forEach(item -> array.add(convert(item, pointer + "/" + array.size(), depth + 1)));
            return array;
        }
        if (node instanceof MappingNode map) {
            ObjectNode object = Json.object();
            for (NodeTuple entry : map.getValue()) {
                if (!(entry.getKeyNode() instanceof ScalarNode key)) {
                    throw error(entry.getKeyNode(), "this key is not a name; expected name: value");
                }
                if (object.has(key.getValue())) {
                    throw error(
                            key,
                            "the key " + Words.quote(key.getValue()) + " is here twice; expected it once"
                                    + (file.endsWith(PackFile.NAME) ? "" : ", and a \"- \" before each case"));
                }
                String inner = pointer + "/" + key.getValue().replace("~", "~0").replace("/", "~1");
                lines.put(inner, lineOf(key.getStartMark()));
                object.set(key.getValue(), convert(entry.getValueNode(), inner, depth + 1));
            }
            return object;
        }
        return scalar((ScalarNode) node);
    }

    private static JsonNode scalar(ScalarNode scalar) {
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        String text = scalar.getValue();
        if (!scalar.isPlain()) {
            return nodes.textNode(text);
        }
        if (text.matches("-?(0|[1-9]\\d{0,99})")) {
            return nodes.numberNode(new BigInteger(text));
        }
        if (text.matches("-?(0|[1-9]\\d{0,99})(\\.\\d{1,99})?([eE][+-]?\\d{1,3})?")) {
            return DecimalNode.valueOf(new BigDecimal(text));
        }
        return switch (text) {
            case "", "~", "null" -> nodes.nullNode();
            case "true", "false" -> nodes.booleanNode(text.equals("true"));
            default -> nodes.textNode(text);
        };
    }

    private BadInputException error(Node node, String message) {
        return new BadInputException(message).at(file + ":" + lineOf(node.getStartMark()));
    }

    Map<String, Integer> lines() {
        return lines;
    }

    public JsonNode json() {
        return json;
    }

    /** Returns the line of the part that a JSON Pointer names or, if that is missing, of its nearest ancestor. */
    public int line(String pointer) {
        Integer line = lines.get(pointer);
        return line != null ? line : line(pointer.substring(0, Math.max(0, pointer.lastIndexOf('/'))));
    }

    /** Returns the line on which its last part begins. */
    public int lastLine() {
        return Collections.max(lines.values());
    }

    public String place(String pointer) {
        return file + ":" + line(pointer);
    }
}
