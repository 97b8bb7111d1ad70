package dev.ponder.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ChromiumTest extends MainPaths {
    /** The wide picture is the README's. */
    @Test
    void theLendingExampleIsAskedWhyNot() {
        open("#/packs/loans");
        apply("A-103", 588);
        page.press("Why no Offer?");
        assertThat(page.text(".would-take")).contains("With a score of 600 there would be an Offer.");
        page.photograph("workbench");
    }
}
