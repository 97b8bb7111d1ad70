package dev.ponder.workbench;

import org.junit.jupiter.api.Tag;
import org.openqa.selenium.remote.RemoteWebDriver;

@Tag("slow")
class FirefoxTest extends MainPaths {
    @Override
    RemoteWebDriver driver() {
        return Drivers.firefox(folder);
    }
}
