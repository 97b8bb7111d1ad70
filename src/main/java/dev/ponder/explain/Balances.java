package dev.ponder.explain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.text.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a coin problem: the balance for each weighing, and each coin's mark. */
final class Balances {
    private static final int MOST_DISCS = 12;
    private static final int DISCS_A_ROW = 4;
    private static final int MOST_NAMES = 60;

    private final JsonNode answer;

    private Balances(JsonNode answer) {
        this.answer = answer;
    }

    /** A whole decision shows every weighing, and a part of one only those that the part rests on. */
    static Markup of(Explanation explanation) {
        Balances drawing = new Balances(explanation.decision().answer());
        JsonNode weighings = explanation.decision().problem().path("weighings");
        JsonNode next = explanation.decision().answer().path("next");
        List<Integer> numbers = explanation.isWhole()
                ? IntStream.rangeClosed(1, weighings.size()).boxed().toList()
                : explanation.steps().stream()
                        .filter(step -> step.isGiven() && step.type().equals("Weighing"))
                        .map(step -> step.fact().path("number").asInt())
                        .toList();
        return Markup.of(
                "{}{}{}",
                HtmlPage.figures("Weighings", numbers, number -> drawing.figure(number, weighings.path(number - 1))),
                explanation.isWhole() ? drawing.marks() : Markup.NONE,
                explanation.isWhole() && next.isObject()
                        ? HtmlPage.figures(
                                "What to weigh next",
                                List.of(weighings.size() + 1),
                                number -> drawing.figure(number, next))
                        : Markup.NONE);
    }

    private Markup figure(int number, JsonNode weighing) {
        String result = weighing.path("result").asText();
        int drop = result.equals("left-heavy") ? 14 : result.equals("right-heavy") ? -14 : 0;
        String words = result.isEmpty()
                ? "not yet made"
                : drop == 0 ? "balanced" : drop > 0 ? "the left pan sank" : "the right pan sank";
        boolean conflicts = answer.path("conflict").valueStream().anyMatch(each -> each.asInt() == number);
        return Markup.of(
                """
                <figure class="{}">
                <svg viewBox="0 0 280 170" role="img" aria-label="Weighing {}: {}">
                <path class="frame" d="M140 24V162M112 162H168M66 {}L214 {}"/><circle class="pivot" cx="140" cy="24" r="4"/>
                {}{}</svg>
                <figcaption><b>Weighing {}</b>: {}{}
                {}</figcaption>
                </figure>
                """,
                conflicts ? "balance conflict" : "balance",
                number,
                words,
                24 + drop,
                24 - drop,
                pan(66, 24 + drop, weighing.path("left")),
                pan(214, 24 - drop, weighing.path("right")),
                number,
                words,
                conflicts ? Markup.of(" <strong>(in the conflict)</strong>") : Markup.NONE,
                names(weighing.path("left"), weighing.path("right")));
    }

    private Markup pan(int x, int hook, JsonNode coins) {
        int floor = hook + 108;
        Markup load = coins.size() > MOST_DISCS
                ? Markup.of("<text x=\"{}\" y=\"{}\">{}</text>", x, floor - 12, Words.count(coins.size(), "coin"))
                : Markup.all(IntStream.range(0, coins.size()).mapToObj(i -> {
                    int row = i / DISCS_A_ROW;
                    int inRow = Math.min(DISCS_A_ROW, coins.size() - row * DISCS_A_ROW);
                    return disc(
                            x + 12 * (2 * (i % DISCS_A_ROW) + 1 - inRow),
                            floor - 13 - 23 * row,
                            coins.get(i).asText());
                }));
        return Markup.of(
                "<path class=\"cord\" d=\"M{} {}L{} {}L{} {}\"/><path class=\"frame\" d=\"M{} {}H{}\"/>{}\n",
                x - 58,
                floor,
                x,
                hook,
                x + 58,
                floor,
                x - 60,
                floor,
                x + 60,
                load);
    }

    /** A name too long for its disc is in the caption, and in the disc's tooltip. */
    private Markup disc(int x, int y, String coin) {

        return Markup.of(
                "<g class=\"{}\"><title>{}</title><circle cx=\"{}\" cy=\"{}\" r=\"11\"/><text x=\"{}\" y=\"{}\">{}</text></g>",
                style(coin),
                coin,
                x,
                y,
                x,
                y,
                fitsOnADisc(coin) ? coin : "");
    }

    /** Lists the pans' coins, unless the discs already show them all. */
    private Markup names(JsonNode left, JsonNode right) {
        List<String> onLeft = left.valueStream().map(JsonNode::asText).toList();
        List<String> onRight = right.valueStream().map(JsonNode::asText).toList();
        if (left.size() <= MOST_DISCS
                && Stream.concat(onLeft.stream(), onRight.stream()).allMatch(Balances::fitsOnADisc)) {
            return Markup.NONE;
        }
        return Markup.of("<span class=\"pans\"><span>{}</span><span>{}</span></span>", chips(onLeft), chips(onRight));
    }

    private static boolean fitsOnADisc(String coin) {
        return TextView.width(coin) <= 2;
    }

    private Markup chips(List<String> coins) {
        Markup shown = Markup.all(coins.stream()
                .limit(MOST_NAMES)
                .map(coin -> Markup.of("<bdi class=\"{}\">{}</bdi> ", style(coin), coin)));
        return coins.size() <= MOST_NAMES
                ? shown
                : Markup.of("{}and {} more", shown, Words.number(coins.size() - MOST_NAMES));
    }

    private String style(String coin) {
        return answer.path("marks").path(coin).asText("genuine").equals("genuine") ? "coin" : "coin suspect";
    }

    private Markup marks() {
        if (answer.path("marks").isEmpty()) {
            return Markup.NONE;
        }
        return Markup.of(
                "<h2>Marks</h2>\n<dl class=\"marks\">\n{}</dl>\n",
                Markup.all(Stream.of("light", "heavy", "unknown", "genuine").map(this::coinsMarked)));
    }

    private Markup coinsMarked(String mark) {
        List<String> coins = answer.path("marks")
                .propertyStream()
                .filter(entry -> entry.getValue().asText().equals(mark))
                .map(Map.Entry::getKey)
                .toList();
        String condition = answer.has("coin") ? "False, and " : "If false, ";
        String label = mark.equals("genuine") ? "Genuine" : condition + mark.replace("unknown", "light or heavy");
        return coins.isEmpty() ? Markup.NONE : Markup.of("<dt>{}</dt><dd>{}</dd>\n", label, chips(coins));
    }
}
