package dev.quotidian.delivery;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import dev.quotidian.testing.App;
import dev.quotidian.testing.Browser;
import dev.quotidian.testing.Client;
import dev.quotidian.testing.HostSite;
import dev.quotidian.testing.PrefixProxy;
import dev.quotidian.testing.Reply;
import dev.quotidian.testing.Store;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Displays, cards and the console's panel in Chromium. It leaves its screenshots to look at. */
class DisplayPageIT {
  private static final String PUBLIC_URL = "https://example.com/quotes";
  private static final String LAMPS = "Small lamps outlast loud storms.";
  private static final Map<String, List<String>> QUOTES =
      Map.of(
          "short", List.of(LAMPS, "Ada Wren"),
          "long",
              List.of(
                  "The keeper climbed the stairs each evening, counting the ships that never thanked her. "
                      .concat("Whatever the weather meant, she trimmed the wick and waited. ")
                      .repeat(7)
                      .strip(),
                  "Tobias Fenwick-Marsh"),
          "chinese", List.of("灯虽小，却能照亮归家的路；河虽慢，终会走到「大海」的门前。", "林晚舟"),
          "arabic",
              List.of(
                  "المصباح الصغير يبقى مضيئًا بعد أن تهدأ العاصفة، والنهر البطيء يصل إلى البحر.",
                  "ليلى النجار"));

  @AutoClose private static final Browser browser = new Browser();
  @AutoClose private static App app;

  @BeforeAll
  static void start() {
    app = App.on(Store.EMBEDDED).withoutSample().with("QUOTIDIAN_PUBLIC_URL", PUBLIC_URL).start();
    QUOTES.forEach((name, quote) -> addChannel(name, quote.get(0), quote.get(1)));
  }

  private static String addChannel(String name, String text, String author) {
    Reply added =
        app.admin()
            .post("/api/v1/quotes", Map.of("text", text, "author", author, "tags", List.of(name)));
    app.admin().put("/api/v1/channels/" + name, Map.of("every", "P1D", "tags", name)).expect(200);
    return added.expect(201).json().path("quote").path("id").asText();
  }

  @Test
  void everyQuoteFitsAWallAPhoneAndItsCard() {
    Page page = browser.visitor("about:blank");
    for (String name : QUOTES.keySet()) {
      for (String theme : List.of("light", "dark")) {
        page.navigate(app.url("/c/" + name + "?theme=" + theme));
        for (int[] size : new int[][] {{1920, 1080}, {390, 844}}) {
          page.setViewportSize(size[0], size[1]);
          page.waitForFunction(
              "() => { dispatchEvent(new Event('resize')); const s = document.querySelector('.stage');"
                  + " return s.scrollHeight <= s.clientHeight && s.scrollWidth <= s.clientWidth }");
          page.screenshot(saveAs("display-" + name + "-" + theme + "-" + size[0]));
        }
        page.setViewportSize(600, 640);
        page.navigate(app.url("/c/" + name + ".svg?theme=" + theme));
        assertThat(
                page.evaluate(
                    "[...document.querySelectorAll('text')].every((t) => t.getBBox().width < 560)"))
            .isEqualTo(true);
        page.screenshot(saveAs("card-" + name + "-" + theme));
      }
    }
  }

  @Test
  void aFramedDisplayFollowsItsChannelUnderAPrefix() throws Exception {
    String id = addChannel("lobby", "Herons queue without complaint", "Ada Wren");
    try (HostSite site = new HostSite();
        PrefixProxy proxy = new PrefixProxy(app, false)) {
      String root = proxy.url("/");
      String embeds = "<iframe src='%1$s?channel=lobby'></iframe><img src='%1$sc/lobby.svg'>";
      Page page = browser.visitor(site.page("/", embeds.formatted(root)));
      Locator text = page.frameLocator("iframe").locator("blockquote");
      assertThat(page.locator("img")).hasJSProperty("naturalWidth", 600);

      app.admin().patch("/api/v1/quotes/" + id, Map.of("text", "Herons queue gladly")).expect(200);
      assertThat(text).hasText("Herons queue gladly");

      page.navigate(root + "c/lobby/");
      page.getByText("Archive").click();
      Browser.screenshot(page, "archive", 390, ColorScheme.LIGHT);
      page.locator("time a").click();
      assertThat(page).hasURL(root + "quote/" + id + "?theme=auto");
      assertThat(page.locator("figure")).hasCSS("text-align", "center");
      assertThat(page.locator("[property='og:url']"))
          .hasAttribute("content", PUBLIC_URL + "/quote/" + id);
      assertThat(app.visitor().get("/c/lobby.atom").text()).contains(PUBLIC_URL + "/quote/" + id);
    }
  }

  @Test
  void aDisplayWhoseScriptWasRefusedLoadsAgain() {
    Page page = browser.visitor("about:blank");
    page.clock().install();
    page.route(
        "**/widget.js",
        route -> route.fulfill(new Route.FulfillOptions().setStatus(429)),
        new Page.RouteOptions().setTimes(1));
    page.navigate(app.url("/c/short"));

    assertThat(page.waitForResponse("**/widget.js", () -> page.clock().runFor(30_000)).status())
        .isEqualTo(200);
  }

  @Test
  void aRefusedDisplayIsToldToLoadAgain() {
    Client limited = app.holding(Map.of("scopes", List.of("draw"), "rateLimit", 1));
    limited.get("/c/short").expect(200);

    Reply refused = limited.get("/c/short").expect(429);
    assertThat(refused.header("Refresh")).isNotNull().isEqualTo(refused.header("Retry-After"));
  }

  @Test
  void theConsolePreviewsWithoutDrawingAndCopiesAnAddress() {
    app.admin().put("/api/v1/channels/pull", Map.of("tags", "short")).expect(200);
    Page page = browser.admin(app.url("/admin/channels"));
    page.getByText("pull", new Page.GetByTextOptions().setExact(true)).click();
    assertThat(page.locator("#preview img")).hasAttribute("alt", LAMPS);
    app.visitor().get("/c/pull.txt").expect(200);

    page.context().grantPermissions(List.of("clipboard-read"));
    page.getByLabel("Copy: Markdown").click();
    assertThat(page.evaluate("navigator.clipboard.readText()"))
        .isEqualTo("![A quote](" + PUBLIC_URL + "/c/pull.svg)");

    page.navigate(app.url("/admin/channels"));
    page.getByText("chinese", new Page.GetByTextOptions().setExact(true)).first().click();
    assertThat(page.locator("#preview img")).hasJSProperty("naturalWidth", 600);
    Browser.screenshot(page, "delivery-wide", 1440, ColorScheme.LIGHT);
    Browser.screenshot(page, "delivery-phone", 390, ColorScheme.DARK);
  }

  private static Page.ScreenshotOptions saveAs(String name) {
    return new Page.ScreenshotOptions().setPath(Path.of("target", "screenshots", name + ".png"));
  }
}
