package dev.ponder.workbench;

import static dev.ponder.testing.Services.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.Uncheck;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** A browser, with the few moves that a user of the workbench makes. Each waits until the page has settled. */
final class Browser implements AutoCloseable {
    static final int WIDE = 1280;
    static final int NARROW = 375;

    private static final Path PICTURES = Path.of("target/screenshots");

    /** A change of address is heard of only after the click that made it, and Firefox does not hand its console to a driver. */
    private static final String LISTEN = """
            window.heard = location.hash;
            addEventListener('hashchange', () => (window.heard = location.hash));
            window.errors = [];
            addEventListener('error', (event) => window.errors.push(event.message));
            addEventListener('unhandledrejection', (event) => window.errors.push(String(event.reason)));""";

    final RemoteWebDriver driver;

    Browser(RemoteWebDriver driver) {
        this.driver = driver;
        driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
        screen(WIDE, 900, "light");
    }

    /** Loads the page as a new tab would, with no token and no work kept. */
    void open(String address) {
        driver.get(URI.create(address).resolve("/workbench/icon.svg").toString());
        driver.executeScript("sessionStorage.clear()");
        driver.get(address);
        loaded();
    }

    void reload() {
        driver.navigate().refresh();
        loaded();
    }

    private void loaded() {
        driver.executeScript(LISTEN);
        settle();
    }

    /** Goes to another view of the page that is open. */
    void go(String hash) {
        driver.executeScript("location.hash = arguments[0]", hash);
        settle();
    }

    void back() {
        String here = driver.getCurrentUrl();
        driver.navigate().back();
        eventually(() -> !driver.getCurrentUrl().equals(here));
        settle();
    }

    void settle() {
        eventually(() -> (Boolean) driver.executeAsyncScript("""
                const done = arguments[0];
                const isBusy = () => (window.heard ?? location.hash) !== location.hash || document.querySelector('[aria-busy=true]');
                requestAnimationFrame(() => setTimeout(() => done(!!document.querySelector('dialog[open]') || !isBusy())));"""));
    }

    WebElement find(String css) {
        return driver.findElement(By.cssSelector(css));
    }

    /** Finds the button, link, label or choice that begins with these words. */
    WebElement control(String words) {
        return driver.findElement(By.xpath(
                "(//button|//a|//label|//option|//summary)[starts-with(normalize-space(), \"" + words + "\")]"));
    }

    /** Reads them in one step, so that a redrawing cannot come between. */
    List<String> texts(String css) {
        List<?> texts = (List<?>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((each) => each.innerText ?? each.lastChild?.textContent)",
                css);
        return texts.stream()
                .map(text -> String.valueOf(text).replaceAll("\\s+", " ").strip())
                .toList();
    }

    String text(String css) {
        return texts(css).stream().findFirst().orElseThrow(() -> new AssertionError("the page has no " + css));
    }

    String attribute(String css, String name) {
        return find(css).getDomAttribute(name);
    }

    String value(String name) {
        return find("[name=" + name + "]").getDomProperty("value");
    }

    /** Returns the error that stands beside a field, or "". */
    String errorAt(String css) {
        return String.join("", texts("#" + attribute(css, "aria-describedby") + " .error"));
    }

    /** Returns where each of some things is on the whole page. */
    Object places(String css) {
        List<?> places = (List<?>) driver.executeScript("""
                return [...document.querySelectorAll(arguments[0])]
                    .filter((each) => each.checkVisibility())
                    .map((each) => each.getBoundingClientRect())
                    .map(({ x, y, width, height }) => [x, y + scrollY, width, height].map(Math.round).join())""", css);
        assertThat(places).as(css).isNotEmpty();
        return places;
    }

    /** The toolbar and the notice stay at the edges of the screen, where they may cover it. */
    private WebElement inSight(WebElement element) {
        driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
        return element;
    }

    void click(String css) {
        inSight(find(css)).click();
        settle();
    }

    void press(String words) {
        inSight(control(words)).click();
        settle();
    }

    /** The second click falls wherever the first did, and only once the page has settled, as a slow hand's would. */
    void doubleClick(WebElement element) {
        List<?> at = (List<?>) driver.executeScript(
                "const { x, y, width, height } = arguments[0].getBoundingClientRect(); return [x + width / 2, y + height / 2]",
                inSight(element));
        for (int count = 1; count <= 2; count++) {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                ((ChromeDriver) driver)
                        .executeCdpCommand(
                                "Input.dispatchMouseEvent",
                                Map.of(
                                        "type",
                                        type,
                                        "x",
                                        at.get(0),
                                        "y",
                                        at.get(1),
                                        "button",
                                        "left",
                                        "clickCount",
                                        count));
            }
            settle();
        }
    }

    /** Types over what is in a field, and does not wait. */
    void typeOnly(String css, CharSequence... keys) {
        find(css).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE);
        find(css).sendKeys(keys);
    }

    void type(String css, CharSequence... keys) {
        typeOnly(css, keys);
        settle();
    }

    /** Puts a text in a field at one stroke. */
    void paste(String css, String text) {
        driver.executeScript(
                "arguments[0].focus(); arguments[0].value = arguments[1];"
                        + " for (const name of ['input', 'change']) arguments[0].dispatchEvent(new Event(name, { bubbles: true }))",
                find(css),
                text);
        settle();
    }

    /** Sends keys to whatever has the focus. */
    void keys(CharSequence... keys) {
        for (CharSequence key : keys) {
            new Actions(driver).sendKeys(key).perform();
            settle();
        }
    }

    /** Presses Tab until the focus is on something, which must be within reach. */
    void tabTo(WebElement wanted) {
        for (int i = 0; i < 200 && !driver.switchTo().activeElement().equals(wanted); i++) {
            new Actions(driver).sendKeys(Keys.TAB).perform();
        }
        assertThat(driver.switchTo().activeElement()).isEqualTo(wanted);
    }

    /** Returns the console's errors and warnings since the last call. */
    List<String> complaints() {
        return driver instanceof ChromeDriver
                ? driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                        .map(LogEntry::getMessage)
                        // The picture that open() passes through names no icon.
                        .filter(line -> !line.contains("/favicon.ico"))
                        .toList()
                : ((List<?>) driver.executeScript("return window.errors?.splice(0) ?? []"))
                        .stream().map(String::valueOf).toList();
    }

    /** Saves the view wide and light, and narrow and dark, for people to look at. Neither may scroll sideways, or fail axe. */
    void photograph(String name) {
        photograph(name + "-wide", WIDE, "light");
        photograph(name + "-narrow", NARROW, "dark");
        screen(WIDE, 900, "light");
    }

    private void photograph(String name, int width, String scheme) {
        screen(width, 600, scheme);
        assertThat(measure("scrollWidth")).as(name).isLessThanOrEqualTo(measure("clientWidth"));
        screen(width, Math.min(4000, measure("scrollHeight")), scheme);
        driver.executeScript("scrollTo(0, 0)");
        Uncheck.run(() -> Files.write(
                Files.createDirectories(PICTURES).resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES)));
        if (Axe.isWanted()) {
            assertThat(Axe.violations(driver)).as(name).isEmpty();
        }
    }

    private int measure(String property) {
        return ((Number) driver.executeScript("return document.documentElement." + property)).intValue();
    }

    /** Firefox has only its window, which is never quite as narrow as a phone, and keeps its colours. */
    void screen(int width, int height, String scheme) {
        if (driver instanceof ChromeDriver chromium) {
            chromium.executeCdpCommand(
                    "Emulation.setDeviceMetricsOverride",
                    Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
            chromium.executeCdpCommand(
                    "Emulation.setEmulatedMedia",
                    Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        } else {
            driver.manage().window().setSize(new Dimension(width, height));
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
