package dev.ponder.internal.packs.coins;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.internal.render.HtmlPage;
import dev.ponder.internal.render.Markup;
import dev.ponder.internal.render.TextView;
import dev.ponder.internal.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a coin problem: the balance for each weighing, and each coin's mark. */
public final class BalancePictures {
    public static final String GENUINE = "Genuine";

    private static final int MOST_DISCS = 12;
    private static final int DISCS_A_ROW = 4;
    private static final int MOST_NAMES = 60;
    private static final int LONGEST_NOTE = 200;

    private final Decision decision;
    private final SavedRecords records;
    private final Map<String, List<String>> marks;
    private final Map<Integer, String> flags;
    private final Set<String> suspects = new HashSet<>();

    /**
     * Takes what the pack makes of the answer.
     *
     * @param marks the coins under each heading, of which one is {@link #GENUINE}
     * @param flags what is amiss with a weighing, by its number
     */
    public BalancePictures(Decision decision, Map<String, List<String>> marks, Map<Integer, String> flags) {
        this.decision = decision;
        this.records = new SavedRecords(decision);
        this.marks = marks;
        this.flags = flags;
        marks.forEach((heading, coins) -> suspects.addAll(heading.equals(GENUINE) ? List.of() : coins));
    }

    /** A whole decision shows every weighing, and a part of one only those that the part rests on. */
    public Markup draw(List<Step> steps) {
        boolean whole = steps.size() == decision.proof().size();
        Map<Boolean, List<Weighing>> byUse = (whole
                        ? records.weighings()
                        : CoinJson.weighingsIn(
                                steps.stream().filter(Step::isGiven).toList()))
                .stream()
                        .collect(Collectors.partitioningBy(
                                each -> records.whyLeftOut(each.number()).isEmpty()));
        Markup made = Markup.of(
                "{}{}",
                HtmlPage.figures("Weighings", byUse.getOrDefault(true, List.of()), this::figure),
                HtmlPage.figures("Set aside", byUse.getOrDefault(false, List.of()), this::figure));
        Markup advised = HtmlPage.figures(
                "What to weigh next",
                Stream.of(decision.answer().path("next"))
                        .filter(JsonNode::isObject)
                        .toList(),
                next -> figure(
                        "balance", "The next weighing", CoinJson.readWeighing(0, next), "not yet made", Markup.NONE));
        return whole ? Markup.of("{}{}{}", made, marks(), advised) : made;
    }

    private Markup figure(Weighing weighing) {
        String name = "Weighing " + weighing.label();
        String words = weighing.isBalanced()
                ? "balanced"
                : weighing.result() == Result.LEFT_HEAVY ? "the left pan sank" : "the right pan sank";
        Optional<String> leftOut = records.whyLeftOut(weighing.number());
        String flag = flags.get(weighing.number());
        Markup remark = leftOut.map(why -> Markup.of("<br>{}.", Words.capitalize(why)))
                .orElse(flag == null ? Markup.NONE : Markup.of(" <strong>({})</strong>", flag));
        Markup notes = Markup.all(weighing.notes().entrySet().stream()
                .map(note -> Markup.of(
                        "<span class=\"note\">{}: <bdi>{}</bdi></span>",
                        note.getKey(),
                        Words.shorten(note.getValue(), LONGEST_NOTE))));
        return figure(
                leftOut.isPresent() ? "balance aside" : flag == null ? "balance" : "balance conflict",
                name,
                weighing,
                words,
                Markup.of("{}{}", remark, notes));
    }

    private Markup figure(String style, String name, Weighing weighing, String words, Markup remarks) {
        int drop = weighing.isBalanced() ? 0 : weighing.result() == Result.LEFT_HEAVY ? 14 : -14;
        return Markup.of(
                """
                <figure class="{}">
                <svg viewBox="0 0 280 170" role="img" aria-label="{}: {}">
                <path class="frame" d="M140 24V162M112 162H168M66 {}L214 {}"/><circle class="pivot" cx="140" cy="24" r="4"/>
                {}{}</svg>
                <figcaption><b>{}</b>: {}{}
                {}</figcaption>
                </figure>
                """,
                style,
                name,
                words,
                24 + drop,
                24 - drop,
                pan(66, 24 + drop, weighing.left()),
                pan(214, 24 - drop, weighing.right()),
                name,
                words,
                remarks,
                names(weighing.left(), weighing.right()));
    }

    private Markup pan(int x, int hook, List<String> coins) {
        int floor = hook + 108;
        Markup load = coins.size() > MOST_DISCS
                ? Markup.of("<text x=\"{}\" y=\"{}\">{}</text>", x, floor - 12, Words.count(coins.size(), "coin"))
                : Markup.all(IntStream.range(0, coins.size()).mapToObj(i -> {
                    int row = i / DISCS_A_ROW;
                    int inRow = Math.min(DISCS_A_ROW, coins.size() - row * DISCS_A_ROW);
                    return disc(x + 12 * (2 * (i % DISCS_A_ROW) + 1 - inRow), floor - 13 - 23 * row, coins.get(i));
                }));
        Markup cords =
                Markup.of("<path class=\"cord\" d=\"M{} {}L{} {}L{} {}\"/>", x - 58, floor, x, hook, x + 58, floor);
        return Markup.of("{}<path class=\"frame\" d=\"M{} {}H{}\"/>{}\n", cords, x - 60, floor, x + 60, load);
    }

    /** A name too long for its disc is in the caption, and in the disc's tooltip. */
    private Markup disc(int x, int y, String coin) {
        String disc = "<g class=\"{}\"><title>{}</title><circle cx=\"{}\" cy=\"{}\" r=\"11\"/>{}</g>";
        Markup name = Markup.of("<text x=\"{}\" y=\"{}\">{}</text>", x, y, fitsOnADisc(coin) ? coin : "");
        return Markup.of(disc, style(coin), coin, x, y, name);
    }

    /** Lists the pans' coins, unless the discs already show them all. */
    private Markup names(List<String> onLeft, List<String> onRight) {
        if (onLeft.size() <= MOST_DISCS
                && Stream.concat(onLeft.stream(), onRight.stream()).allMatch(BalancePictures::fitsOnADisc)) {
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
        return suspects.contains(coin) ? "coin suspect" : "coin";
    }

    private Markup marks() {
        List<Markup> rows = marks.entrySet().stream()
                .filter(mark -> !mark.getValue().isEmpty())
                .map(mark -> Markup.of("<dt>{}</dt><dd>{}</dd>\n", mark.getKey(), chips(mark.getValue())))
                .toList();
        return rows.isEmpty()
                ? Markup.NONE
                : Markup.of("<h2>Marks</h2>\n<dl class=\"marks\">\n{}</dl>\n", Markup.all(rows.stream()));
    }
}
