package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ponder.testing.Programs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium, with the few moves that a user of the workbench makes. Each waits until the page has settled. */
final class Browser implements AutoCloseable {
    private static final Path PICTURES = Path.of("target/screenshots");
    private static final int WIDE = 1280;
    private static final int NARROW = 375;

    /** So that each test begins with the examples. */
    private static final String FORGET_DRAFTS = """
            if (location.host && performance.getEntriesByType('navigation')[0].type !== 'reload') sessionStorage.clear();""";

    final ChromeDriver driver;

    Browser(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.require("chromium", List.of()).toFile())
                .addArguments(
                        "--headless",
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
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(
                                Programs.require("chromedriver", List.of()).toFile())
                        .build(),
                options);
        driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", FORGET_DRAFTS));
        screen(WIDE, 900, "light");
    }

    /** Loads the page afresh. */
    void open(String address) {
        driver.get("about:blank");
        driver.get(address);
        settle();
    }

    void reload() {
        driver.navigate().refresh();
        settle();
    }

    void settle() {
        // A change of address is heard of only after the click that made it.
        eventually(() -> (Boolean) driver.executeAsyncScript("""
                const done = arguments[0];
                requestAnimationFrame(() => setTimeout(() => done(
                    !!document.querySelector('dialog[open]') || !document.querySelector('[aria-busy=true]'))));"""));
    }

    WebElement find(String css) {
        return driver.findElement(By.cssSelector(css));
    }

    List<String> texts(String css) {
        return driver.findElements(By.cssSelector(css)).stream()
                .map(WebElement::getText)
                .toList();
    }

    String text(String css) {
        return find(css).getText();
    }

    String attribute(String css, String name) {
        return find(css).getDomAttribute(name);
    }

    String value(String name) {
        return find("[name=" + name + "]").getDomProperty("value");
    }

    void click(String css) {
        find(css).click();
        settle();
    }

    /** Clicks the button, link, label or choice with these words. */
    void press(String words) {
        driver.findElement(By.xpath(
                        "(//button|//a|//label|//option|//summary)[starts-with(normalize-space(), '" + words + "')]"))
                .click();
        settle();
    }

    /** Types over what is in a field. */
    void type(String css, CharSequence... keys) {
        find(css).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
        find(css).sendKeys(keys);
        settle();
    }

    /** Sends keys to whatever has the focus. */
    void keys(CharSequence... keys) {
        for (CharSequence key : keys) {
            driver.switchTo().activeElement().sendKeys(key);
            settle();
        }
    }

    /** Returns the console's errors and warnings since the last call. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** The browser itself notes each refused request in the console. There must be some, and nothing else. */
    void expectRefusals(int status) {
        assertThat(complaints()).isNotEmpty().allMatch(line -> line.contains("responded with a status of " + status));
    }

    /** Saves the view wide and light, and narrow and dark, for people to look at. Neither may scroll sideways. */
    void photograph(String name) {
        photograph(name + "-wide", WIDE, "light");
        photograph(name + "-narrow", NARROW, "dark");
        screen(WIDE, 900, "light");
    }

    private void photograph(String name, int width, String scheme) {
        screen(width, 600, scheme);
        assertThat(measure("scrollWidth")).as(name).isEqualTo(width);
        screen(width, Math.min(4000, measure("scrollHeight")), scheme);
        try {
            Files.write(
                    Files.createDirectories(PICTURES).resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int measure(String property) {
        return ((Number) driver.executeScript("return document.documentElement." + property)).intValue();
    }

    private void screen(int width, int height, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
