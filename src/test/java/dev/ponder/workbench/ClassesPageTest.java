package dev.ponder.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.app.server.Service;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Services;
import dev.ponder.testing.Sources;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The form of a pack whose facts are Java classes. */
@Tag("slow")
class ClassesPageTest extends Workbench {
    @Override
    Service serve() {
        Map.of(
                        "Payment", "public sealed interface Payment permits Card, Cash {}",
                        "Card", "public record Card(String number, java.time.YearMonth expires) implements Payment {}",
                        "Cash", "public record Cash(java.math.BigDecimal given) implements Payment {}",
                        "Line", "public record Line(String item, int count) {}",
                        "Order", """
                            public record Order(Payment payment, java.util.List<Line> lines, Boolean gift, java.time.LocalTime at,
                                java.time.Duration within, java.util.Map<String, Integer> points) {}""")
                .forEach(
                        (name, code) -> Fixtures.write(folder, "src/shop/" + name + ".java", "package shop;\n" + code));
        Fixtures.write(rules, "shop/pack.yaml", "semantics: drools\ngiven: [shop.Order]\nanswer: [shop.Line]\n");
        Fixtures.write(rules, "shop/shop.drl", """
            package shop;
            rule "Pick" when $o : Order( lines != null ) then for ( Line line : $o.lines() ) insert( line ); end
            """);
        return Services.start(
                folder + "/ponder.db",
                List.of(Sources.compile(folder.resolve("src"), folder.resolve("classes"))),
                rules);
    }

    @Test
    void recordsSubclassesAndOptionalFieldsAreFilledInAndTheRestIsLeftOut() {
        open("#/packs/shop");
        assertThat(page.text("h1")).isEqualTo("Concluded 0 facts.");
        page.press("A new Card");
        page.typeOnly("[name=number]", "0042");
        page.typeOnly("[name=expires]", "2031-03");
        page.click("[aria-label='Add to Lines']");
        page.typeOnly("[name=item]", "tea");
        page.typeOnly("[name=count]", "2");
        page.press("no");
        page.paste("[name=at]", "09:30");
        page.type("[name=within]", "an hour");
        assertThat(page.errorAt("[name=within]")).contains("PT90M");
        page.type("[name=within]", "PT1H");
        assertThat(page.texts(".answer td")).containsExactly("tea", "2", "Why?");
        page.click(".answer .chip");
        assertThat(page.text(".proof .reply")).contains("tea");
        page.photograph("classes");
        page.press("JSON");
        assertThat(Fixtures.parse(page.value("problem"))).isEqualTo(Fixtures.json("""
                {'facts': [{'type': 'Order', 'payment': {'type': 'Card', 'number': '0042', 'expires': '2031-03'},
                            'lines': [{'item': 'tea', 'count': 2}], 'gift': false, 'at': '09:30', 'within': 'PT1H'}]}"""));
    }
}
