package dev.quotidian.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import dev.quotidian.testing.servers.Programs;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** Headless Chromium from the PATH, which resolves no host but loopback. Use it from one thread. */
public final class Browser implements AutoCloseable {
  private static final List<String> OFFLINE =
      List.of(
          "--disable-gpu",
          "--disable-quic",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--no-proxy-server",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");

  private final Playwright playwright;
  private final com.microsoft.playwright.Browser chromium;
  private final List<String> errors = new CopyOnWriteArrayList<>();

  public Browser() {
    // The headless shell takes half the processor time of the whole browser.
    Path program =
        Programs.anyOf("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    chromium =
        playwright
            .chromium()
            .launch(new BrowserType.LaunchOptions().setExecutablePath(program).setArgs(OFFLINE));
  }

  /** Opens the address in a desktop-sized page, with no credentials. */
  public Page visitor(String url) {
    return open(url, new NewContextOptions());
  }

  /** Opens the address in a desktop-sized page, signed in as the admin. */
  public Page admin(String url) {
    // The console never asks for Basic, so it is sent unasked. A download sends it only when asked.
    String credentials =
        Base64.getEncoder().encodeToString(("admin:" + App.PASSWORD).getBytes(UTF_8));
    return open(
        url,
        new NewContextOptions()
            .setHttpCredentials("admin", App.PASSWORD)
            .setExtraHTTPHeaders(Map.of("Authorization", "Basic " + credentials)));
  }

  private Page open(String url, NewContextOptions options) {
    Page page = chromium.newContext(options.setViewportSize(1440, 900)).newPage();
    page.onPageError(errors::add);
    page.onConsoleMessage(
        message -> {
          if (message.type().equals("error")) {
            errors.add(message.text() + " at " + message.location());
          }
        });
    page.navigate(url);
    return page;
  }

  /** Console errors and uncaught exceptions of every page so far. A test may clear it. */
  public List<String> errors() {
    return errors;
  }

  /** Saves the whole page as {@code target/screenshots/NAME.png}, at this width and scheme. */
  public static Path screenshot(Page page, String name, int width, ColorScheme scheme) {
    Path file = Path.of("target", "screenshots", name + ".png");
    page.setViewportSize(width, 900);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
    page.screenshot(new Page.ScreenshotOptions().setPath(file).setFullPage(true));
    return file;
  }

  @Override
  public void close() {
    playwright.close();
  }
}
