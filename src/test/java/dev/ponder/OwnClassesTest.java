package dev.ponder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ponder.app.server.Service;
import dev.ponder.decision.Decision;
import dev.ponder.error.BadInputException;
import dev.ponder.internal.io.ClassFiles;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Outcome;
import dev.ponder.testing.OwnRules;
import dev.ponder.testing.Services;
import dev.ponder.testing.Sources;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's own classes as facts, through each door. */
@Tag("slow")
public class OwnClassesTest {
    private static final String PROBLEM = Fixtures.quoted("""
            {'facts': [{'type': 'Buyer', '@id': 'b', 'born': '1990-04-01', 'tier': 'GOLD'},
                       {'type': 'Order', 'buyer': {'@ref': 'b'}, 'total': '100.10', 'placed': '2026-03-01T01:00:00+01:00'}]}""");

    @TempDir
    Path folder;

    private Path rules;
    private Path classes;

    @BeforeEach
    void write() {
        rules = Fixtures.write(
                folder.resolve("rules"),
                "p/pack.yaml",
                "semantics: drools\ngiven: [shop.Buyer, shop.Order]\nanswer: [shop.Order]");
        Fixtures.write(rules, "p/p.drl", """
                package p; import shop.*;
                rule "Gold" when $b : Buyer( tier == Buyer.Tier.GOLD, born.year < 2000 ) $o : Order( buyer == $b, points == null )
                then System.out.println( "gold" ); modify( $o ) { setPoints( $o.earned() ) } end""");
        Fixtures.write(
                rules,
                "p/cases/p.yaml",
                "- name: Gold\n  problem: " + Fixtures.parse(PROBLEM)
                        + "\n  expect: {status: concluded}\n  fires: [Gold]");
        classes = compile(2);
    }

    private Path compile(int factor) {
        Path sources = Fixtures.write(folder.resolve("java"), "shop/Buyer.java", """
                package shop;
                public record Buyer(java.time.LocalDate born, Tier tier) { public enum Tier { PLAIN, GOLD } }""");
        Fixtures.write(sources, "shop/Order.java", """
                package shop;
                public class Order {
                    public Buyer buyer;
                    public java.math.BigDecimal total;
                    public java.util.Date placed;
                    private Integer points;
                    public Integer getPoints() { return points; }
                    public void setPoints(Integer points) { this.points = points; }
                    public int earned() { return total.intValue() * FACTOR; }
                }""".replace("FACTOR", Integer.toString(factor)));
        return Sources.compile(sources, folder.resolve("classes"));
    }

    private Outcome run(String input, String... command) {
        return Outcome.of(
                input, ArrayUtils.addAll(command, "--rules", rules.toString(), "--classes", classes.toString()));
    }

    private Decision decideWithCache() {
        return Ponder.builder()
                .rules(rules)
                .classes(ClassFiles.read(List.of(classes)))
                .cache(folder.resolve("cache"))
                .lazily()
                .build()
                .decide("p", PROBLEM);
    }

    @Test
    void theCommandLineAndTheLibraryGiveOneDecision() {
        Decision decision = decideWithCache();
        assertThat(decision.answer().at("/facts/0").toString())
                .contains("\"total\":100.10", "\"placed\":\"2026-03-01T00:00:00Z\"", "\"points\":200");
        assertThat(run(PROBLEM, "decide", "p").out()).isEqualTo(decision.toJson() + "\n");
        assertThat(run("", "rules", "test").out()).contains("1 passed");
        assertThat(run("", "rules", "list", "p").out()).contains("Gold", "Buyer", "born");
    }

    public record Label(String name, java.time.LocalDate since) {}

    public static class Item {
        public Label tag;
        public List<Item> parts = new ArrayList<>();
        public BigDecimal price = BigDecimal.ONE;
    }

    @Test
    void aProgramsObjectsBecomeAProblemAndStayAsTheyWere() {
        Ponder ponder = OwnRules.pack(
                "semantics: drools\ngiven: [dev.ponder.OwnClassesTest.Label, dev.ponder.OwnClassesTest.Item]\nglobals: {most: given, said: result}",
                """
        import dev.ponder.OwnClassesTest.*; global BigDecimal most; global List said;
        rule "Unpriced" when $tag : Label() $item : Item( tag == $tag, price == null, parts contains this )
        then said.add( $tag.since() + " " + most + " " + ( $item.tag == $tag ) ); $item.price = most; end""");
        Item item = new Item();
        item.tag = new Label("new", java.time.LocalDate.parse("2026-03-01"));
        item.parts.add(item);
        item.price = null;
        JsonNode problem = Ponder.problem(List.of(item, item.tag), Map.of("most", new BigDecimal("2.50")));
        assertThat(ponder.decide("p", problem).answer().at("/globals/said/0").asText())
                .isEqualTo("2026-03-01 2.50 true");
        assertThat(item.price).isNull();
    }

    @Test
    void aChangedClassIsAnotherRuleSet() {
        Decision before = decideWithCache();
        assertThat(decideWithCache().toJson()).isEqualTo(before.toJson());
        compile(3);
        Decision after = decideWithCache();
        assertThat(after.answer().at("/facts/0/points").asInt()).isEqualTo(300);
        assertThat(after.rules().hash()).isEqualTo(before.rules().hash());
        assertThat(after.rules().classes()).isNotEqualTo(before.rules().classes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1990-04-01 | 01/04/1990 | /facts/0/born
            GOLD       | gilt       | /facts/0/tier
            "@ref": "b" | "@ref": "c" | /facts/1/buyer/@ref
            100.10     | 100,10     | /facts/1/total
            "total"    | "totl"     | /facts/1/totl
            +01:00     | .5         | /facts/1/placed
            """)
    void badInputIsPointedAt(String good, String bad, String pointer) {
        Ponder ponder = Ponder.builder()
                .rules(rules)
                .classes(ClassFiles.read(List.of(classes)))
                .lazily()
                .build();
        assertThatThrownBy(() -> ponder.decide("p", PROBLEM.replace(good, bad)))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        error -> assertThat(error.pointer()).isEqualTo(pointer));
    }

    @Test
    void theServiceReloadsClassesAndItsLogReplays() {
        String log = folder.resolve("ponder.db").toString();
        try (Service service = Services.start(log, List.of(classes), rules)) {
            Client client = new Client(service.address());
            assertThat(client.post("/v1/packs/p/decisions", PROBLEM).at("/answer/facts/0/points"))
                    .isEqualTo("200");
            assertThat(run("", "log", "replay", "--log", log).exit()).isZero();
            compile(3);
            Services.eventually(() -> client.post("/v1/packs/p/decisions", PROBLEM)
                    .at("/answer/facts/0/points")
                    .equals("300"));
        }
        Outcome replay = run("", "log", "replay", "--log", log);
        assertThat(replay.exit()).isEqualTo(1);
        assertThat(replay.out()).contains("200", "300");
    }
}
