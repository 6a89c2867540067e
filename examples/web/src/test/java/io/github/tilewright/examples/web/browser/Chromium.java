package io.github.tilewright.examples.web.browser;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import com.google.common.base.Suppliers;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/**
 * Each person's Chromium, with storage of its own. It is slow to start, so the tests share it, and
 * it does without whatever costs time at each load and is not under test.
 */
enum Chromium {
  /** Keeping pages for the Back button is slow, so only Bo's does. */
  ADA("--disable-back-forward-cache"),
  BO;

  /** The headless shell is the same engine without the browser around it, and costs far less. */
  private static final Optional<File> BROWSER =
      find("chromium-headless-shell").or(() -> find("chromium", "chromium-browser"));

  private static final Optional<File> DRIVER = find("chromedriver");

  private static final List<String> UNUSED_FEATURES =
      List.of(
          "HttpsUpgrades",
          "RenderDocument",
          "SpareRendererForSitePerProcess",
          "WebUIOmniboxAimPopup",
          "WebUIOmniboxPopup");

  /** Held, so that its level stays set. It warns of DevTools versions that are not used here. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  @SuppressWarnings("ImmutableEnumChecker") // It stands for a running program.
  private final Supplier<ChromeDriver> driver;

  Chromium(String... flags) {
    driver = Suppliers.memoize(() -> start(flags));
  }

  private static Optional<File> find(String... names) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst();
  }

  /** Skips the tests where there is no browser, unless they are required. */
  static void require() {
    if (BROWSER.isEmpty() || DRIVER.isEmpty()) {
      String reason = "chromium and chromedriver are not both on the PATH";
      if (Boolean.getBoolean("browser.required")) {
        fail("The browser tests are required, but " + reason);
      }
      System.err.println("Skipping browser tests: " + reason);
      abort(reason);
    }
  }

  ChromeDriver driver() {
    return driver.get();
  }

  private static ChromeDriver start(String... flags) {
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(BROWSER.orElseThrow())
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--no-proxy-server",
                "--host-resolver-rules=" + Network.shared().hostRules(),
                "--disable-features=" + String.join(",", UNUSED_FEATURES),
                "--disable-site-isolation-trials",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--force-prefers-reduced-motion",
                // Fewer pixels to draw. Screen sizes must be even.
                "--force-device-scale-factor=0.5",
                "--in-process-gpu",
                "--js-flags=--no-opt --no-maglev",
                "--kiosk")
            .addArguments(flags);
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setAcceptInsecureCerts(true); // The tests' own proxy signs its own certificate.
    options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
    // With both paths given, Selenium looks for nothing and downloads nothing.
    ChromeDriver driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(DRIVER.orElseThrow()).build(),
            options);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> quit(driver)));
    return driver;
  }

  /** The driver ends only what it started, which may be a script that leaves the browser behind. */
  private static void quit(ChromeDriver driver) {
    List<ProcessHandle> started = ProcessHandle.current().descendants().toList();
    driver.quit();
    List<ProcessHandle> attached = ProcessHandle.current().descendants().toList();
    started.stream().filter(each -> !attached.contains(each)).forEach(ProcessHandle::destroy);
  }
}
