package dev.ponder.explain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.decision.Step;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a pouring problem: the vessels at the start and after each move, to scale. */
final class Levels {
    private static final int COLUMN = 56;
    private static final double TALLEST = 84;
    private static final double FLOOR = 92;
    private static final int LONGEST_NAME = 8;

    private final JsonNode vessels;
    private final double scale;

    private Levels(JsonNode vessels) {
        this.vessels = vessels;
        long largest = vessels.valueStream()
                .mapToLong(vessel -> vessel.path("capacity").asLong())
                .max()
                .orElse(0);
        this.scale = TALLEST / Math.max(1, largest);
    }

    static Markup of(Explanation explanation) {
        Levels drawing = new Levels(explanation.decision().problem().path("vessels"));
        List<Step> moves = explanation.steps().stream()
                .filter(step -> step.type().equals("Move"))
                .toList();
        List<Long> start = drawing.vessels
                .valueStream()
                .map(vessel -> vessel.path("amount").asLong())
                .toList();
        return HtmlPage.figures(
                moves.isEmpty() ? "Vessels" : "Moves",
                IntStream.rangeClosed(0, moves.size()).boxed().toList(),
                number -> number == 0
                        ? drawing.figure("Start", "", start)
                        : drawing.figure(
                                "Move " + number,
                                moves.get(number - 1).text(),
                                moves.get(number - 1)
                                        .fact()
                                        .path("after")
                                        .valueStream()
                                        .map(JsonNode::asLong)
                                        .toList()));
    }

    private Markup figure(String title, String text, List<Long> amounts) {
        int columns = Math.min(vessels.size(), amounts.size());
        return Markup.of(
                """
                <figure style="width:{}px">
                <svg viewBox="0 0 {} 140" style="max-width:{}px" role="img" aria-label="{}: {}">
                {}</svg>
                <figcaption><b>{}.</b> {}</figcaption>
                </figure>
                """,
                Math.max(3, columns) * COLUMN,
                columns * COLUMN,
                columns * COLUMN,
                title,
                amounts,
                Markup.all(IntStream.range(0, columns).mapToObj(i -> vessel(i, amounts.get(i)))),
                title,
                text);
    }

    private Markup vessel(int position, long amount) {
        String name = vessels.get(position).path("name").asText();
        long capacity = vessels.get(position).path("capacity").asLong();
        int left = position * COLUMN + 9;
        int middle = position * COLUMN + COLUMN / 2;
        String level = amount + "/" + capacity;
        Markup figures = level.length() <= LONGEST_NAME
                ? Markup.of("<text x=\"{}\" y=\"120\">{}</text>", middle, level)
                : Markup.of(
                        "<text class=\"fine\" x=\"{}\" y=\"119\">{}</text><text class=\"fine\" x=\"{}\" y=\"131\">/{}</text>",
                        middle,
                        amount,
                        middle,
                        capacity);
        return Markup.of(
                """
                <g><title>{}: {} of {}</title><rect class="liquid" x="{}" y="{}" width="38" height="{}"/>\
                <path class="frame" d="M{} {}V{}h38V{}"/><text class="name" x="{}" y="105">{}</text>{}</g>
                """,
                name,
                amount,
                capacity,
                left,
                FLOOR - amount * scale,
                amount * scale,
                left,
                FLOOR - capacity * scale,
                FLOOR,
                FLOOR - capacity * scale,
                middle,
                shortened(name),
                figures);
    }

    /** The whole name is in the tooltip, and in the steps. */
    private static String shortened(String name) {
        String shown = name;
        for (int characters = LONGEST_NAME - 1; TextView.width(shown) > LONGEST_NAME; characters--) {
            shown = name.codePoints()
                            .limit(characters)
                            .mapToObj(Character::toString)
                            .collect(Collectors.joining()) + "\u2026";
        }
        return shown;
    }
}
