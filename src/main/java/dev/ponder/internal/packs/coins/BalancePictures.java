package dev.ponder.internal.packs.coins;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.coins.CoinAdvice;
import dev.ponder.coins.CoinAnswer;
import dev.ponder.coins.Mark;
import dev.ponder.coins.Result;
import dev.ponder.coins.Weighing;
import dev.ponder.decision.Decision;
import dev.ponder.decision.Step;
import dev.ponder.internal.render.HtmlPage;
import dev.ponder.internal.render.Markup;
import dev.ponder.internal.render.TextView;
import dev.ponder.internal.text.Words;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws a coin problem: the balance for each weighing, and each coin's mark. */
final class BalancePictures {
    private static final int MOST_DISCS = 12;
    private static final int DISCS_A_ROW = 4;
    private static final int MOST_NAMES = 60;

    private final CoinAdvice advice;
    private final Map<String, Mark> marks;

    BalancePictures(CoinAdvice advice) {
        this.advice = advice;
        this.marks = advice.answer().marks();
    }

    /** A whole decision shows every weighing, and a part of one only those that the part rests on. */
    Markup draw(Decision decision, List<Step> steps) {
        JsonNode all = decision.problem().path("weighings");
        boolean whole = steps.size() == decision.proof().size();
        List<Weighing> weighings = whole
                ? IntStream.range(0, all.size())
                        .mapToObj(i -> CoinJson.readWeighing(i + 1, all.get(i)))
                        .toList()
                : CoinJson.weighingsIn(steps.stream().filter(Step::isGiven).toList());
        Markup made = HtmlPage.figures(
                "Weighings", weighings, each -> figure(each.number(), each.left(), each.right(), each.result()));
        Function<CoinAdvice.Next, Markup> planned = next -> figure(all.size() + 1, next.left(), next.right(), null);
        Markup advised =
                HtmlPage.figures("What to weigh next", advice.next().stream().toList(), planned);
        return whole ? Markup.of("{}{}{}", made, marks(), advised) : made;
    }

    private Markup figure(int number, List<String> left, List<String> right, @Nullable Result result) {
        int drop = result == Result.LEFT_HEAVY ? 14 : result == Result.RIGHT_HEAVY ? -14 : 0;
        String words = result == null
                ? "not yet made"
                : drop == 0 ? "balanced" : drop > 0 ? "the left pan sank" : "the right pan sank";
        boolean conflicts = advice.answer() instanceof CoinAnswer.Contradiction found
                && found.conflict().contains(number);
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
                pan(66, 24 + drop, left),
                pan(214, 24 - drop, right),
                number,
                words,
                conflicts ? Markup.of(" <strong>(in the conflict)</strong>") : Markup.NONE,
                names(left, right));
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
        return marks.getOrDefault(coin, Mark.GENUINE) == Mark.GENUINE ? "coin" : "coin suspect";
    }

    private Markup marks() {
        if (marks.isEmpty()) {
            return Markup.NONE;
        }
        return Markup.of(
                "<h2>Marks</h2>\n<dl class=\"marks\">\n{}</dl>\n",
                Markup.all(Stream.of(Mark.LIGHT, Mark.HEAVY, Mark.UNKNOWN, Mark.GENUINE)
                        .map(this::coinsMarked)));
    }

    private Markup coinsMarked(Mark mark) {
        List<String> coins =
                marks.keySet().stream().filter(coin -> marks.get(coin) == mark).toList();
        String condition = advice.answer() instanceof CoinAnswer.Identified ? "False, and " : "If false, ";
        String label = mark == Mark.GENUINE ? "Genuine" : condition + CoinExplainer.weightIfFalse(mark);
        return coins.isEmpty() ? Markup.NONE : Markup.of("<dt>{}</dt><dd>{}</dd>\n", label, chips(coins));
    }
}
