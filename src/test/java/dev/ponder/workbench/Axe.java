package dev.ponder.workbench;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.openqa.selenium.JavascriptExecutor;

/** The accessibility check, which {@code npm ci} in .ci/web installs. */
final class Axe {
    private static final Path SCRIPT = Path.of(".ci/web/node_modules/axe-core/axe.min.js");

    private Axe() {}

    /** In CI it must be there. */
    static boolean isWanted() {
        return Files.exists(SCRIPT) || "true".equals(System.getenv("CI"));
    }

    /** Returns what it finds serious or critical in the page. */
    static List<String> violations(JavascriptExecutor page) {
        assumeTrue(isWanted(), "axe is not installed; npm ci in .ci/web does that");
        if (page.executeScript("return window.axe === undefined").equals(true)) {
            String script = Uncheck.apply(Files::readString, SCRIPT);
            page.executeScript(script);
        }
        List<?> found = (List<?>) page.executeAsyncScript("""
                axe.run({ resultTypes: ['violations'], preload: false })
                    .then(({ violations }) => violations
                        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
                        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)))
                    .catch((error) => [String(error)])
                    .then(arguments[0]);""");
        return found.stream().map(String::valueOf).toList();
    }
}
