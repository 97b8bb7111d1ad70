package dev.ponder.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.app.server.Service;
import dev.ponder.testing.Client;
import dev.ponder.testing.Services;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A service and a browser for one class of tests. No test may leave anything in the browser's console. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class Workbench {
    Path folder;
    Path rules;
    Browser page;
    Service service;
    Client client;

    @BeforeAll
    void start(@TempDir Path temporary) throws IOException {
        folder = temporary;
        page = new Browser(folder);
        rules = Files.createDirectory(folder.resolve("mine"));
        service = Services.start(
                folder, rules, Path.of("examples/rules/river-crossing"), Path.of("examples/rules/pooled-tests"));
        client = new Client(service.address());
    }

    @AfterEach
    void theConsoleIsEmpty() {
        assertThat(page.complaints()).isEmpty();
    }

    @AfterAll
    void stop() {
        if (page != null) {
            page.close();
        }
        if (service != null) {
            service.close();
        }
    }

    void open(String view) {
        page.open(service.address() + "/" + view);
    }
}
