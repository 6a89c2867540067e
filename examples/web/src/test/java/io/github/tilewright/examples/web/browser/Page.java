package io.github.tilewright.examples.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.PointerInput;
import org.openqa.selenium.interactions.Sequence;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What one person sees and does. Whatever looks at the page waits for what it expects. */
final class Page {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("browser.patience", 60));

  /** Tests press fast, and a busy machine must neither pass for a dead network nor miss a toast. */
  private static final Map<String, Integer> TIMING =
      Map.of("doubleTap", 0, "silence", 60_000, "retry", 5, "toast", 600_000);

  /** The least that a site serves, from where its storage can be reached. */
  static final String BLANK = "/help/take-two.html";

  /** A script's expression for the texts of the elements that match, with a space between them. */
  private static final String TEXT =
      "[...document.querySelectorAll(arguments[0])].map(e => e.textContent).join(' ')";

  private static final String AWAIT =
      """
      const deadline = Date.now() + 500;
      const look = () => { %s };
      const poll = (resolve) => {
        const value = look();
        if (Date.now() > deadline || (%s)) resolve(value);
        else setTimeout(poll, 5, resolve);
      };
      return new Promise((resolve) => {
        addEventListener('pagehide', () => resolve(look()));
        poll(resolve);
      })""";

  private final RemoteWebDriver driver;
  private URI site;

  Page(Chromium browser) {
    this(browser.driver());
    becomeDesktop();
  }

  /** In a browser other than Chromium there is no phone, finger or console. */
  Page(RemoteWebDriver driver) {
    this.driver = driver;
  }

  /** Makes a site the one that is visited, as a stranger to it. */
  void arriveAt(Object address) {
    site = URI.create(address.toString());
    if (!site.resolve(BLANK).toString().equals(address())) {
      visit(BLANK);
    }
    script(
        "localStorage.clear(); sessionStorage.clear(); localStorage.timing = JSON.stringify(arguments[0])",
        TIMING);
  }

  /** Changes the page's time-outs, from its next load. */
  void setTiming(Map<String, Integer> changes) {
    script(
        "localStorage.timing = JSON.stringify({...arguments[0], ...arguments[1]})",
        TIMING,
        changes);
  }

  void visit(String path) {
    open(site.resolve(path));
  }

  String address() {
    return driver.getCurrentUrl();
  }

  /** Does something in a new tab, and then closes it. */
  void inNewTab(Runnable action) {
    String first = driver.getWindowHandle();
    driver.switchTo().newWindow(WindowType.TAB);
    try {
      becomeDesktop();
      action.run();
    } finally {
      driver.close();
      driver.switchTo().window(first);
    }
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

  /**
   * What a script returns, as soon as that {@code value} passes a test, or else after half a
   * second. Waiting inside the page saves most of the driver's round trips.
   */
  Object await(String body, String test, Object... arguments) {
    return script(AWAIT.formatted(body, test), arguments);
  }

  String text(String css) {
    return (String) script("return " + TEXT, css);
  }

  boolean has(String css) {
    return (Boolean) script("return document.querySelector(arguments[0]) !== null", css);
  }

  WebElement find(String css) {
    return (WebElement) awaitPresent("return document.querySelector(arguments[0])", css);
  }

  private Object awaitPresent(String body, String css) {
    AtomicReference<Object> found = new AtomicReference<>();
    eventually(
        () -> {
          found.set(await(body, "value", css));
          assertThat(found.get()).as(css).isNotNull();
        });
    return found.get();
  }

  void shows(String css, String text) {
    eventually(
        () -> assertThat(awaitText(css, "value === arguments[1]", text)).as(css).isEqualTo(text));
  }

  void mentions(String css, String text) {
    eventually(
        () ->
            assertThat(awaitText(css, "value.includes(arguments[1])", text))
                .as(css)
                .contains(text));
  }

  private String awaitText(String css, String test, String text) {
    return (String) await("return " + TEXT, test, css, text);
  }

  /**
   * Clicks with the mouse, once nothing covers the element. WebDriver's own click does the same, at
   * six times the cost.
   */
  void click(String css) {
    String locate =
        """
        const element = document.querySelector(arguments[0]);
        const centre = () => {
          const { left, top, right, bottom } = element.getBoundingClientRect();
          const [x, y] = [(left + right) / 2, (top + bottom) / 2];
          return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
        };
        if (element && !centre()) element.scrollIntoView({ block: 'center' });
        return element && centre()""";
    Map<String, Object> event = new HashMap<>(Map.of("button", "left", "clickCount", 1));
    ((Map<?, ?>) awaitPresent(locate, css)).forEach((axis, at) -> event.put(axis.toString(), at));
    if (!(driver instanceof ChromeDriver)) {
      find(css).click();
      return;
    }
    for (String type : List.of("mousePressed", "mouseReleased")) {
      event.put("type", type);
      devTools("Input.dispatchMouseEvent", event);
    }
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

  Point centre(String css) {
    Rectangle box = find(css).getRect();
    return new Point(box.x + box.width / 2, box.y + box.height / 2);
  }

  /** Puts a finger down on the first point, moves it through the rest, and keeps it there. */
  void hold(Point... path) {
    for (int i = 0; i < path.length; i++) {
      finger(i == 0 ? "touchStart" : "touchMove", List.of(Map.of("x", path[i].x, "y", path[i].y)));
    }
  }

  void lift() {
    finger("touchEnd", List.of());
  }

  /** A finger's tap on one point, or its drag through several. */
  void touch(Point... path) {
    hold(path);
    lift();
  }

  private void finger(String type, List<?> points) {
    devTools("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", points));
  }

  /** Waits until what matches lies wholly on the screen, with nothing over it. */
  void canReach(String css) {
    String outOfReach =
        """
        const { clientWidth, clientHeight } = document.documentElement;
        return [...document.querySelectorAll(arguments[0])].filter(e => {
          const { left, top, right, bottom } = e.getBoundingClientRect();
          return left < 0 || top < 0 || right > clientWidth || bottom > clientHeight || bottom - top < 15
            || !e.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
        }).map(e => e.outerHTML)""";
    find(css);
    eventually(() -> assertThat((List<?>) await(outOfReach, "!value.length", css)).isEmpty());
  }

  void becomePhone() {
    becomePhone(360, 640);
  }

  void becomePhone(int width, int height) {
    emulate(width, height, true);
  }

  /** Just big enough for the wide layout, since every pixel is drawn without a GPU. */
  private void becomeDesktop() {
    emulate(900, 640, false);
  }

  private void emulate(int width, int height, boolean phone) {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
    devTools("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
  }

  private void devTools(String command, Map<String, Object> parameters) {
    ((ChromeDriver) driver).executeCdpCommand(command, parameters);
  }

  /** Leaves the site, and returns the errors that its scripts have thrown. */
  List<String> leave() {
    open(Network.shared().site().address().resolve(BLANK));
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
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(25));
      }
    }
  }
}
