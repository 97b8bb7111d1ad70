package dev.ponder.app.scheme;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ponder.coins.Fake;
import dev.ponder.coins.Result;
import dev.ponder.fakes.FakesAnswer.Candidate;
import dev.ponder.internal.io.Report;
import dev.ponder.internal.pack.Decider;
import dev.ponder.internal.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A scheme of the fewest weighings, with the rules' answer to each series of results. It can be read back. */
public final class Design implements Report {
    private final Scheme scheme;
    private final List<Map.Entry<List<Result>, Candidate>> table;

    public Design(long coins, Fake fake, Decider rules) {
        this.scheme = Designer.design(coins, fake);
        SchemeCheck check = new SchemeCheck(scheme, rules);
        if (!check.passed()) {
            throw new IllegalStateException("the design for " + coins + " coins is wrong: " + check.lines());
        }
        this.table = check.table().entrySet().stream()
                .sorted(Comparator.comparing(row -> signs(row.getKey())))
                .toList();
    }

    private static String signs(List<Result> results) {
        return results.stream().map(Result::sign).collect(Collectors.joining(" "));
    }

    @Override
    public List<String> lines() {
        int coins = scheme.plan().coins().size();
        List<String> lines = new ArrayList<>();
        int weighings = scheme.plan().weighings().size();
        String weight = Words.label(scheme.plan().fake());
        lines.add("# " + Words.count(weighings, "weighing") + (weighings == 1 ? " names the " : " name the ")
                + (scheme.plan().fake() == Fake.EITHER
                        ? "false coin among " + Words.number(coins) + ", and its weight."
                        : weight + " coin among " + Words.number(coins) + ". To check this, pass --fake " + weight
                                + "."));
        lines.add("coins: 1-" + coins);
        scheme.plan()
                .weighings()
                .forEach(weighing -> lines.add(Words.runs(weighing.left()) + " vs " + Words.runs(weighing.right())));
        lines.add("");
        lines.add("# The results in order, and the false coin. With > the left pan sinks, and with < the right.");
        table.forEach(row -> lines.add("#   " + signs(row.getKey()) + "   " + SchemeCheck.words(row.getValue())));
        return lines;
    }

    @Override
    public JsonNode toJson() {
        ObjectNode json = scheme.toJson();
        ArrayNode rows = json.putArray("table");
        table.forEach(row -> rows.addObject()
                .<ObjectNode>set("results", SchemeCheck.labels(row.getKey()))
                .setAll(scheme.write(row.getValue())));
        return json;
    }
}
