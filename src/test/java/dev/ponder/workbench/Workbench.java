package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.app.server.Service;
import dev.ponder.testing.Client;
import dev.ponder.testing.Fixtures;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A service and a browser for one class of tests. No test may leave anything in the browser's console but its notes of refused
 * requests, which a problem that is half typed may bring about at any time.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Workbench {
    static final String LOANS = "/v1/packs/loans/decisions";

    Path folder;
    Path rules;
    Browser page;
    Service service;
    Client client;

    RemoteWebDriver driver() {
        return Drivers.chromium(folder);
    }

    /** Puts the packs that the class needs in the rules folder. */
    void addPacks() throws IOException {}

    Service serve() throws Exception {
        return Services.start(folder, rules);
    }

    @BeforeAll
    void start(@TempDir Path temporary) throws Exception {
        folder = temporary;
        page = new Browser(driver());
        rules = Files.createDirectory(folder.resolve("mine"));
        addPacks();
        service = serve();
        client = new Client(service.address());
    }

    @AfterEach
    void theConsoleIsEmpty() {
        assertThat(page.complaints())
                .allMatch(line -> line.matches(".*/v1/.* responded with a status of 4(00|01|22) .*"));
    }

    @AfterAll
    void stop() throws Exception {
        if (page != null) {
            page.close();
        }
        if (service != null) {
            service.close();
        }
    }

    void addExample(String example) throws IOException {
        FileUtils.copyDirectory(
                Path.of("examples", example).toFile(),
                rules.resolve(Path.of(example).getFileName().toString()).toFile());
    }

    void open(String view) {
        page.open(service.address() + "/" + view);
    }

    /** Writes a file of rules, and waits until the service has taken or refused it. */
    void deploy(String path, String text) {
        double before = client.metric("ponder_reloads_total");
        Fixtures.write(rules, path, text);
        eventually(() -> client.metric("ponder_reloads_total") > before);
    }

    int records() {
        return client.get("/v1/decisions?limit=1000").json().path("decisions").size();
    }

    /** Waits for a file that the page has saved, and takes it away. */
    String downloaded(String name) throws IOException {
        Path file = folder.resolve(name);
        eventually(() -> Files.exists(file) && Files.size(file) > 0);
        String text = Files.readString(file);
        Files.delete(file);
        return text;
    }

    static String application(String id, int score) {
        return Fixtures.quoted(
                        "{'facts':[{'type':'Application','id':'%s','score':%d,'amount':4000,'months':24,'income':30000}]}")
                .formatted(id, score);
    }

    /** Fills in the form of the lending example. */
    void apply(String id, int score) {
        Map.of("id", id, "score", String.valueOf(score), "amount", "4000", "months", "24", "income", "30000")
                .forEach((name, value) -> page.typeOnly("[name=" + name + "]", value));
        page.settle();
    }
}
