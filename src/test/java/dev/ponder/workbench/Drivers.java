package dev.ponder.workbench;

import dev.ponder.testing.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Starts headless browsers that look up no host name, and save files in a folder. */
final class Drivers {
    private Drivers() {}

    static ChromeDriver chromium(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.require("chromium", List.of()).toFile())
                .addArguments(
                        "--headless",
                        "--lang=en-US",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--no-proxy-server",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--force-prefers-reduced-motion",
                        "--hide-scrollbars",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()));
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability("goog:loggingPrefs", logs);
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                Programs.require("chromedriver", List.of()).toFile())
                        .build(),
                options);
    }

    static FirefoxDriver firefox(Path downloads) {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(Programs.require("firefox-esr", List.of()))
                .addArguments("-headless")
                .addPreference("network.proxy.type", 0)
                .addPreference("network.dns.disabled", true)
                .addPreference("ui.prefersReducedMotion", 1)
                .addPreference("browser.download.folderList", 2)
                .addPreference("browser.download.alwaysOpenPanel", false)
                .addPreference("browser.download.dir", downloads.toString());
        return new FirefoxDriver(
                new GeckoDriverService.Builder()
                        .usingDriverExecutable(
                                Programs.require("geckodriver", List.of()).toFile())
                        .build(),
                options);
    }
}
