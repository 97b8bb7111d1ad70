package dev.ponder.internal.packs.pouring;

import dev.ponder.decision.Step;
import dev.ponder.internal.render.HtmlPage;
import dev.ponder.internal.render.Markup;
import dev.ponder.internal.render.TextView;
import dev.ponder.pouring.Vessel;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a pouring problem: the vessels at the start and after each move, to scale. */
final class VesselPictures {
    private static final int COLUMN = 56;
    private static final double TALLEST = 84;
    private static final double FLOOR = 92;
    private static final int LONGEST_NAME = 8;

    private final List<Vessel> vessels;
    private final double scale;

    VesselPictures(List<Vessel> vessels) {
        this.vessels = vessels;
        this.scale = TALLEST / vessels.stream().mapToInt(Vessel::capacity).reduce(1, Math::max);
    }

    Markup draw(List<Long> start, List<Step> steps) {
        List<Step> moves =
                steps.stream().filter(step -> step.type().equals("Move")).toList();
        List<Integer> numbers = IntStream.rangeClosed(0, moves.size()).boxed().toList();
        return HtmlPage.figures(moves.isEmpty() ? "Vessels" : "Moves", numbers, number -> {
            if (number == 0) {
                return figure("Start", "", start);
            }
            Step move = moves.get(number - 1);
            return figure(
                    "Move " + number,
                    move.text(),
                    PouringJson.readAmounts(move.fact().path("after")));
        });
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
        String name = vessels.get(position).name();
        long capacity = vessels.get(position).capacity();
        int left = position * COLUMN + 9;
        int middle = position * COLUMN + COLUMN / 2;
        String level = amount + "/" + capacity;
        String fine =
                "<text class=\"fine\" x=\"{}\" y=\"119\">{}</text><text class=\"fine\" x=\"{}\" y=\"131\">/{}</text>";
        Markup figures = level.length() <= LONGEST_NAME
                ? Markup.of("<text x=\"{}\" y=\"120\">{}</text>", middle, level)
                : Markup.of(fine, middle, amount, middle, capacity);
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
