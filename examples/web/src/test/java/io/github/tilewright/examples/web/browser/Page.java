package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.logging.LogEntry;

/** What one person sees and does. Whatever looks at the page waits for what it expects. */
final class Page {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final ChromeDriver driver;

  Page(String person) {
    driver = Chromium.of(person);
  }

  void open(Object address) {
    driver.get(address.toString());
  }

  void reload() {
    driver.navigate().refresh();
  }

  Object script(String body, Object... arguments) {
    return driver.executeScript(body, arguments);
  }

  /** The texts of the elements that match, with a space between them. */
  String text(String css) {
    return (String)
        script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join(' ')",
            css);
  }

  boolean has(String css) {
    return (Boolean) script("return document.querySelector(arguments[0]) !== null", css);
  }

  WebElement find(String css) {
    eventually(() -> assertThat(has(css)).as(css).isTrue());
    return driver.findElement(By.cssSelector(css));
  }

  void shows(String css, String text) {
    eventually(() -> assertThat(text(css)).as(css).isEqualTo(text));
  }

  void mentions(String css, String text) {
    eventually(() -> assertThat(text(css)).as(css).contains(text));
  }

  void click(String css) {
    eventually(() -> driver.findElement(By.cssSelector(css)).click());
  }

  /** Clicks the button for an action, once it is enabled. */
  void press(String action) {
    click("[data-action=" + action + "]:not([aria-disabled=true])");
  }

  void clickTile(String within, char letter) {
    click(within + " .tile:not(.used)[aria-label^='" + letter + ",']");
  }

  void type(CharSequence... keys) {
    perform(actions -> actions.sendKeys(keys));
  }

  void chord(Keys modifier, CharSequence key) {
    perform(actions -> actions.keyDown(modifier).sendKeys(key).keyUp(modifier));
  }

  void perform(Consumer<Actions> steps) {
    Actions actions = new Actions(driver, Duration.ZERO);
    steps.accept(actions);
    actions.perform();
  }

  /** Puts fingers or the mouse down, each at the first point of its path, and lifts at the last. */
  void trace(PointerInput.Kind kind, List<List<Point>> paths) {
    driver.perform(
        paths.stream()
            .map(path -> trace(new PointerInput(kind, kind.name() + paths.indexOf(path)), path))
            .toList());
  }

  private static Sequence trace(PointerInput pointer, List<Point> path) {
    Sequence sequence = new Sequence(pointer, 0);
    for (int i = 0; i < path.size(); i++) {
      sequence.addAction(
          pointer.createPointerMove(Duration.ZERO, PointerInput.Origin.viewport(), path.get(i)));
      if (i == 0) {
        sequence.addAction(pointer.createPointerDown(0));
      }
    }
    return sequence.addAction(pointer.createPointerUp(0));
  }

  void becomePhone() {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 640, "deviceScaleFactor", 1, "mobile", true));
  }

  /** Leaves the browser as it was found, and returns the errors that its scripts have thrown. */
  List<String> leave() {
    script("try { localStorage.clear(); sessionStorage.clear(); } catch {}");
    driver.get("about:blank");
    driver.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> message.contains("Uncaught") || message.contains("Security Policy"))
        .toList();
  }

  static void eventually(Runnable check) {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError | WebDriverException e) {
        if (Instant.now().isAfter(deadline)) {
          throw e;
        }
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(15));
      }
    }
  }
}
