package dev.ponder.explain;

import static dev.ponder.testing.Fixtures.PONDER;
import static dev.ponder.testing.Fixtures.SAMPLE;
import static dev.ponder.testing.Fixtures.coins;
import static dev.ponder.testing.Fixtures.vessels;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.coins.CoinProblem;
import dev.ponder.coins.Result;
import dev.ponder.decision.Decision;
import dev.ponder.pouring.PouringProblem;
import dev.ponder.testing.Programs;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class PicturesTest {
    private static final List<String> NAMES =
            List.of("<img src=x onerror=\"a\">", "it's \"q\" \\N &lt; {}", "假币", "</style>\\");
    private static final Explanation ODD_COINS = Explanation.of(PONDER.decide(CoinProblem.builder()
                    .coins(NAMES)
                    .weighing(NAMES.subList(0, 1), NAMES.subList(1, 2), Result.LEFT_HEAVY)
                    .build())
            .decision());
    private static final Explanation ODD_VESSELS = Explanation.of(PONDER.decide(PouringProblem.builder()
                    .vessel(NAMES.get(0), 4, 4)
                    .vessel(NAMES.get(1), 1, 0)
                    .vessel(NAMES.get(2), 3, 0)
                    .vessel(NAMES.get(3), 0, 0)
                    .build())
            .decision());

    @TempDir
    Path folder;

    @Test
    void namesStayTextInTextAndHtml() throws Exception {
        for (Explanation explanation : List.of(ODD_COINS, ODD_VESSELS)) {
            assertThat(explanation.toText()).contains(NAMES);
            Document page = page(explanation);
            assertThat(page.getDocumentElement().getTextContent()).contains(NAMES);
            assertThat(elements(page, "img")).isEmpty();
        }
    }

    @Test
    void namesStayTextThroughGraphviz() throws Exception {
        for (Explanation explanation : List.of(ODD_COINS, ODD_VESSELS)) {
            assertThat(graph(explanation).getDocumentElement().getTextContent()).contains(NAMES);
        }
    }

    @Test
    void graphvizTakesANameOfAnyLength() throws Exception {
        // A saved decision may have a name that a problem may not.
        String saved = PONDER.decide(CoinProblem.builder().coins("币").build())
                .decision()
                .toJson();
        Explanation explanation = Explanation.of(Decision.fromJson(saved.replace("币", "币".repeat(20_000))));
        assertThat(elements(graph(explanation), "g").stream()
                        .filter(g -> g.getAttribute("class").equals("node")))
                .hasSize(2);
    }

    @Test
    void whatIsNoCharacterIsSpeltOutForGraphviz() throws Exception {
        Explanation explanation = Explanation.of(PONDER.decide(CoinProblem.builder()
                        .coins("a" + (char) 0xffff + (char) 0xfffe)
                        .build())
                .decision());

        assertThat(graph(explanation).getDocumentElement().getTextContent()).contains("a\\uffff\\ufffe");
    }

    @Test
    void aNameCannotBreakALineOrCommandATerminal() {
        Explanation explanation = Explanation.of(
                PONDER.decide(CoinProblem.builder().coins("a\n\u001b[2Jb").build())
                        .decision());
        assertThat(explanation.toText())
                .startsWith("a\\u000a\\u001b[2Jb is the counterfeit coin")
                .doesNotContain("\u001b");
    }

    @Test
    void theGraphHasAnArrowFromEachPremise() throws IOException {
        StringBuilder dot = new StringBuilder();
        Explanation.why(PONDER.decide(coins(SAMPLE)).decision(), "L").writeDot(dot);
        assertThat(dot.toString().lines().filter(line -> line.contains("->")))
                .containsExactly("  s1 -> s7;", "  s3 -> s7;");
    }

    @Test
    void thePageDrawsEachWeighingAndLinksOnlyToItself() throws Exception {
        Document page = page(Explanation.of(PONDER.decide(coins(SAMPLE)).decision()));
        assertThat(elements(page, "svg"))
                .extracting(svg -> svg.getAttribute("aria-label"))
                .containsExactly("Weighing 1: balanced", "Weighing 2: the left pan sank", "Weighing 3: balanced");
        List<String> anchors = elements(page, "details").stream()
                .map(step -> "#" + step.getAttribute("id"))
                .toList();
        assertThat(elements(page, "a")).isNotEmpty().allMatch(link -> anchors.contains(link.getAttribute("href")));
        assertThat(elements(page, "*"))
                .noneMatch(element ->
                        element.hasAttribute("src") || element.getTagName().matches("script|link"));
    }

    @Test
    void thePageDrawsTheVesselsToScaleAfterEachMove() throws Exception {
        Document page =
                page(Explanation.of(PONDER.decide(vessels(4, 1, 3).build()).decision()));
        assertThat(elements(page, "rect").stream()
                        .map(liquid -> Double.parseDouble(liquid.getAttribute("height")) / 21))
                .containsExactly(4.0, 0.0, 0.0, 1.0, 0.0, 3.0, 1.0, 1.0, 2.0, 2.0, 0.0, 2.0);
    }

    /** The page is well-formed XML but for its empty elements, so a strict parser shows any name that got loose. */
    private static Document page(Explanation explanation) throws Exception {
        StringBuilder html = new StringBuilder();
        explanation.writeHtml(html);
        return xml(html.toString().replaceAll("<(meta [^>]*|br)>", "<$1/>"));
    }

    private Document graph(Explanation explanation) throws Exception {
        StringBuilder dot = new StringBuilder();
        explanation.writeDot(dot);
        Path source = Files.writeString(folder.resolve("proof.dot"), dot);
        Process graphviz = new ProcessBuilder(Programs.require("dot", List.of()).toString(), "-Tsvg", source.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String svg = new String(graphviz.getInputStream().readAllBytes(), UTF_8);
        assertThat(graphviz.waitFor()).isZero();
        return xml(svg.substring(svg.indexOf("<svg")));
    }

    private static Document xml(String text) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(text)));
    }

    private static List<Element> elements(Document document, String tag) {
        NodeList nodes = document.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }
}
